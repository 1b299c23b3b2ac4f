import * as z from 'zod';
import { measure, NAME, type TextRule } from '@/lib/community/text';

/** Text that is cleaned, then refused as `<field>-empty`, `-too-long` or `-too-large`. */
export function textField(field: string, rule: TextRule) {
  const messages = {
    empty: 'must not be empty',
    'too-long': `must be at most ${rule.maxCharacters} characters`,
    'too-large': `is too long: it must be at most ${rule.maxBytes} bytes`,
  };
  return z.string().transform((typed, context) => {
    const { text, fault } = measure(typed, rule);
    if (!fault) return text;
    const params = { code: `${field}-${fault}` };
    context.addIssue({ code: 'custom', message: messages[fault], params });
    return z.NEVER;
  });
}

export const displayName = textField('name', NAME);

/** A row's id, as a number or as its digits. */
export const rowId = z
  .union([z.string(), z.number()])
  .transform(String)
  .pipe(z.string().regex(/^[1-9]\d{0,14}$/, 'must be an id that this API gave'))
  .transform(Number);
