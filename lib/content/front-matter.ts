import { isNode, parseDocument } from 'yaml';
import * as z from 'zod';
import { Fault, lineAt, unknown } from './fault';
import { readText } from './files';

export const NAME_PATTERN = /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/;

const expecting = (what: string) => ({ error: `must be ${what}.` });
const words = z.string(expecting('some text')).trim().min(1);
const colour = z.string(expecting("a colour in quotes, such as '#17734a'")).regex(/^#[\da-f]{6}$/i);

const original = z.strictObject({
  number: z.int(expecting('a whole number from 1 up')).positive(),
  game: z.string(expecting('the name of a folder in games/')).regex(NAME_PATTERN),
  difficulty: z.int(expecting('1, 2 or 3')).min(1).max(3),
  accent: z.strictObject({ light: colour, dark: colour }, expecting('{ light: …, dark: … }')),
  title: words,
  summary: words,
  tags: z.array(words, expecting('a list, such as [Canvas, Physics]')),
});

const translated = original.pick({ title: true, summary: true, tags: true }).partial();

export type FrontMatter = z.infer<typeof original>;

export const readFrontMatter = (file: string) => read(file, original);
export const readTranslatedFrontMatter = (file: string) => read(file, translated);

/** The line of a field, for a fault that only shows beside other files. */
export function fieldLine(file: string, field: keyof FrontMatter): number {
  const text = readText(file);
  return lineAt(text, text.search(new RegExp(`^${field} *:`, 'm')));
}

function read<Schema extends z.ZodObject>(file: string, schema: Schema): z.infer<Schema> {
  // With the opening line in it, YAML's offsets are the file's.
  const [, source] = /^(--- *\n(?:.*\n)*?)--- *(\n|$)/.exec(readText(file)) ?? [];
  if (!source) {
    throw new Fault(file, 1, 'a lesson begins with its front matter, between two lines of ---.');
  }
  const fault = (offset: number, cause: string) => new Fault(file, lineAt(source, offset), cause);

  const document = parseDocument(source, { prettyErrors: false });
  const [error] = document.errors;
  if (error) {
    const advice = 'Put quotes round a value that has a colon in it.';
    throw fault(error.pos[0], `the front matter is not YAML: ${error.message}. ${advice}`);
  }

  const checked = schema.safeParse(document.toJS() ?? {});
  if (checked.success) return checked.data;

  // A misspelt field is also a missing one, and the spelling is the cause.
  const { issues } = checked.error;
  const stray = issues.find((issue) => issue.code === 'unrecognized_keys');
  const path = stray ? [...stray.path, stray.keys[0]] : issues[0].path;
  const node = document.getIn(path, true);
  const field = path.join('.');
  if (!isNode(node)) throw fault(0, `the front matter needs "${field}".`);
  const cause = stray
    ? unknown('field', field, Object.keys(schema.shape))
    : `"${field}" ${issues[0].message}`;
  throw fault(node.range?.[0] ?? 0, cause);
}
