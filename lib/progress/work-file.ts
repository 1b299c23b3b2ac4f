// The file in which a reader carries their work to another browser.

import * as z from 'zod/mini';
import { DRAFT_PREFIX, parseDraft } from '../editing/drafts';
import { readStored, storedKeys } from '../storage';
import { BEST_PREFIX, parseRecord, RECORD_PREFIX } from './records';

/** More than a browser stores for one site, so that whatever was exported can be imported. */
export const MAX_FILE_BYTES = 16_000_000;
export const MAX_ENTRIES = 10_000;

const KIND = 'boucle-progress';
const FORMAT = 1;

const name = z.string().check(z.minLength(1), z.maxLength(300));
const amount = z.number().check(z.minimum(0));

const draft = z.object({
  // An editor that the file went through may have changed the line ends inside it.
  text: z.string().check(z.overwrite((text) => text.replaceAll('\r\n', '\n'))),
  base: z.string().check(z.maxLength(200)),
});

const work = z.object({
  drafts: z.record(name, draft),
  exercises: z.record(name, z.object({ done: z.boolean(), hints: z.int().check(z.minimum(0)) })),
  best: z.record(name, amount),
});

/** Each name is a storage key without its prefix. */
export type Work = z.infer<typeof work>;

export type Refusal = 'too-big' | 'not-progress' | 'newer' | 'damaged';

function readAll<Value>(prefix: string, parse: (stored: string | null) => Value | undefined) {
  const entries = storedKeys(prefix).flatMap((key) => {
    const value = parse(readStored(key));
    return value === undefined ? [] : [[key.slice(prefix.length), value] as const];
  });
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** All that this browser holds. What it holds in a damaged state is left out. */
export function storedWork(): Work {
  return {
    drafts: readAll(DRAFT_PREFIX, parseDraft),
    exercises: readAll(RECORD_PREFIX, parseRecord),
    best: readAll(BEST_PREFIX, (stored) => amount.safeParse(Number(stored)).data),
  };
}

export function countEntries(parts: object): number {
  return Object.values(parts).reduce((sum, part) => sum + Object.keys(part ?? {}).length, 0);
}

export function writeWorkFile(content: Work, now = new Date()): File {
  const text = JSON.stringify({ kind: KIND, format: FORMAT, ...content }, null, 2);
  const day = now.toLocaleDateString('sv');
  return new File([`${text}\n`], `${KIND}-${day}.json`, { type: 'application/json' });
}

/** Gives the work in a file, or why none of it is taken. */
export async function readWorkFile(file: Blob): Promise<Work | Refusal> {
  if (file.size > MAX_FILE_BYTES) return 'too-big';
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  let data;
  try {
    data = JSON.parse(text);
  } catch {
    return text.slice(0, 100).includes(KIND) ? 'damaged' : 'not-progress';
  }
  if (data?.kind !== KIND) return 'not-progress';

  const { format, drafts, exercises, best } = data;
  if (format !== FORMAT) return format > FORMAT ? 'newer' : 'damaged';
  if (countEntries([drafts, exercises, best].filter(isObject)) > MAX_ENTRIES) return 'too-big';
  return work.safeParse(data).data ?? 'damaged';
}

const isObject = (value: unknown) => typeof value === 'object';

/** Drops a BOM. Some Windows tools save text as UTF-16, which only its BOM gives away. */
function decode(bytes: Uint8Array): string {
  return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(
    bytes,
  );
}
