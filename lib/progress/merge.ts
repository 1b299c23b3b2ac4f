import { DRAFT_PREFIX, formatDraft } from '../editing/drafts';
import { readStored, writeStored } from '../storage';
import { announceProgress, BEST_PREFIX, formatRecord, RECORD_PREFIX } from './records';
import { storedWork, type Work } from './work-file';

/** Whose draft is kept, where the browser and the file each have one for the same listing. */
export type Side = 'browser' | 'file';

export interface Merged {
  /** How many of each are new or better. */
  gained: Record<keyof Work, number>;
  /** Takes the import back, but for what the reader has changed since. */
  undo(): void;
}

/** The drafts that an import could only bring in place of different ones. */
export function findConflicts({ drafts }: Work): string[] {
  const own = new Map(Object.entries(storedWork().drafts));
  return Object.keys(drafts).filter(
    (name) => own.has(name) && own.get(name)!.text !== drafts[name].text,
  );
}

/**
 * Adds `work` to what the browser holds. A pass, a hint or a best score is never taken away.
 * If the browser refuses any part, this gives `null` and has changed nothing.
 */
export function merge(work: Work, winner: Side): Merged | null {
  const changes = changesFor(work, winner);
  const written: { key: string; value: string; old: string | null }[] = [];

  function undo(): void {
    // Backwards, so that storage is never fuller than it has been.
    for (const { key, value, old } of written.toReversed()) {
      if (readStored(key) === value) writeStored(key, old);
    }
    announceProgress();
  }

  for (const [key, value] of Object.values(changes).flat()) {
    written.push({ key, value, old: readStored(key) });
    if (writeStored(key, value)) continue;
    undo();
    return null;
  }
  announceProgress();
  const { drafts, exercises, best } = changes;
  return {
    gained: { drafts: drafts.length, exercises: exercises.length, best: best.length },
    undo,
  };
}

function changesFor(work: Work, winner: Side): Record<keyof Work, [string, string][]> {
  const own = storedWork();

  /** `better` gives what to store, or `false` to leave the browser's own. */
  function changed<Value>(
    prefix: string,
    [ours, theirs]: Record<string, Value>[],
    better: (incoming: Value, existing?: Value) => string | false,
  ): [string, string][] {
    return Object.entries(theirs).flatMap(([name, incoming]) => {
      const value = better(incoming, Object.hasOwn(ours, name) ? ours[name] : undefined);
      return value === false ? [] : [[prefix + name, value]];
    });
  }

  return {
    drafts: changed(
      DRAFT_PREFIX,
      [own.drafts, work.drafts],
      (draft, old) =>
        (!old || (winner === 'file' && old.text !== draft.text)) && formatDraft(draft),
    ),
    exercises: changed(RECORD_PREFIX, [own.exercises, work.exercises], (record, old = record) => {
      const both = { done: record.done || old.done, hints: Math.max(record.hints, old.hints) };
      const isNews = old === record || both.done !== old.done || both.hints !== old.hints;
      return isNews && formatRecord(both);
    }),
    best: changed(
      BEST_PREFIX,
      [own.best, work.best],
      (score, old = 0) => score > old && String(score),
    ),
  };
}
