// What the browser keeps about comments. docs/architecture.md lists the keys.

import { parseStored, readStored, writeStored } from '../storage';

export interface Draft {
  body: string;
  moment: string | null;
  /** Made when the draft is first sent. While it is here, the server may have the comment. */
  key?: string;
}

export const BLANK: Draft = { body: '', moment: null };

// Where storage is refused, a reader can still edit what they posted until they leave.
const unstored = new Map<string, string | null>();

function write(key: string, value: object | null): void {
  const text = value && JSON.stringify({ format: 1, ...value });
  if (writeStored(key, text)) unstored.delete(key);
  else unstored.set(key, text);
}

function read(key: string): Record<string, unknown> {
  const fields = parseStored(unstored.has(key) ? unstored.get(key)! : readStored(key));
  return fields?.format === 1 ? fields : {};
}

const textOf = (value: unknown) => (typeof value === 'string' ? value : undefined);

/** `place` is `<lesson>`, `reply:<id>` or `edit:<id>`. */
export function readDraft(place: string): Draft | undefined {
  const { body, moment, key } = read(`boucle:comment-draft:${place}`);
  if (typeof body !== 'string') return undefined;
  return { body, moment: textOf(moment) ?? null, key: textOf(key) };
}

export function keepDraft(place: string, draft: Draft): void {
  write(`boucle:comment-draft:${place}`, draft.body || draft.moment ? draft : null);
}

/** `key` is there for a comment of the reader's own, and `reported` for one that they reported. */
interface Ties {
  key?: string;
  reported?: boolean;
}

/** The date tells a comment from one that had its id in a database since replaced. */
type Identity = { id: number; createdAt: string };

export function readTies({ id, createdAt }: Identity): Ties {
  const ties = read(`boucle:comment:${id}`);
  if (ties.createdAt !== createdAt) return {};
  return { key: textOf(ties.key), reported: ties.reported === true };
}

export function keepTies({ id, createdAt }: Identity, ties: Ties | null): void {
  write(`boucle:comment:${id}`, ties && { createdAt, ...ties });
}

/** `crypto.randomUUID` is absent over plain HTTP. */
export function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
