import { parseStored, readStored, writeStored } from '../storage';

export interface Draft {
  text: string;
  /** The hash of the listing that the reader started from. */
  base: string;
}

/** The name that a set of drafts is stored under. Those of `null` last only as long as the page. */
export type Scope = string | null;

/** A lesson's drafts are under its game's name, but for those that its stage does not run. */
export const reactScope = (game: string): string => `${game}-react`;
export const loopScope = (game: string): string => `${game}-loop`;

export const DRAFT_PREFIX = 'boucle:draft:';
const FORMAT = 1;

/** One key a listing, so that two tabs which edit different listings never overwrite each other. */
export const draftKey = (scope: string, listing: string): string =>
  `${DRAFT_PREFIX}${scope}:${listing}`;

export function loadDraft(scope: string, listing: string): Draft | undefined {
  return parseDraft(readStored(draftKey(scope, listing)));
}

export function parseDraft(stored: string | null): Draft | undefined {
  const { text, base } = parseStored(stored) ?? {};
  return typeof text === 'string' ? { text, base: String(base) } : undefined;
}

export const formatDraft = (draft: Draft): string => JSON.stringify({ format: FORMAT, ...draft });

/** Says `false` only if the browser refused. */
export function saveDraft(scope: Scope, listing: string, draft: Draft | undefined): boolean {
  const value = draft ? formatDraft(draft) : null;
  return scope === null || writeStored(draftKey(scope, listing), value);
}

const riskKey = (scope: string): string => `boucle:risky:${scope}`;

export function markRisky(scope: Scope, risky: boolean): void {
  if (scope !== null) writeStored(riskKey(scope), risky ? '1' : null);
}

export function isRisky(scope: string): boolean {
  return readStored(riskKey(scope)) !== null;
}
