import { createTranslator, useLocale } from 'next-intl';
import type { ReactNode } from 'react';
import type { Kit } from '@/lib/exercises/kit';
import type { Failure } from '@/lib/exercises/trial';

export type Say = (key: string, values?: Failure['values']) => ReactNode;

/** An exercise's own words. A failure's name comes from the sandbox, so it may have none. */
export function useWords(kit: Kit): Say {
  const locale = useLocale();
  const messages: Record<string, unknown> = { ...kit.words[locale] };
  const t = createTranslator({ locale, messages: messages as Record<string, string> });
  return (key, values) =>
    t.has(key) && t.rich(key, { ...values, code: (chunks) => <code>{chunks}</code> });
}
