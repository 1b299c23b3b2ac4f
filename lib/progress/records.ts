import { parseStored, readStored, writeStored } from '../storage';
import { Store } from '../store';

/** How far a reader has got with one exercise. */
interface ExerciseRecord {
  /** A check has passed. Later edits do not undo that. */
  done: boolean;
  /** How many hints are open. */
  hints: number;
}

export const RECORD_PREFIX = 'boucle:progress:';
export const BEST_PREFIX = 'boucle:best:';
const FORMAT = 1;

/** An exercise's code is stored as drafts, apart from the lesson's. */
export const exerciseScope = (id: string): string => `exercise/${id}`;

/** Counts this page's own changes, of which `storage` events tell only the other tabs. */
export const progressChanges = new Store(0);

export const announceProgress = (): void => progressChanges.set(progressChanges.value + 1);

/** An exercise's id is `<lesson's slug>/<its folder>`. One that was never touched has no record. */
export function loadRecord(id: string): ExerciseRecord | undefined {
  return parseRecord(readStored(RECORD_PREFIX + id));
}

export function parseRecord(stored: string | null): ExerciseRecord | undefined {
  const fields = parseStored(stored);
  if (!fields) return undefined;
  const { done, hints } = fields;
  return { done: done === true, hints: Number.isInteger(hints) ? Math.max(0, Number(hints)) : 0 };
}

export const formatRecord = (record: ExerciseRecord): string =>
  JSON.stringify({ format: FORMAT, ...record });

export function updateRecord(id: string, changed: Partial<ExerciseRecord> = {}): void {
  writeStored(
    RECORD_PREFIX + id,
    formatRecord({ done: false, hints: 0, ...loadRecord(id), ...changed }),
  );
  announceProgress();
}
