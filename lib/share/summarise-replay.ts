import * as z from 'zod/mini';
import type { Overlays, Replay, Snapshot, Timing } from '../engine/event-log';
import { encodeHeap } from '../engine/heap';
import type { Player } from '../engine/player';
import type { PageRunner } from '../engine/runner';
import { SandboxRunner } from '../sandbox/runner';
import { plainData, text } from '../sandbox/schemas';
import { summariseState, type StateSummary } from './state-summary';

const summarySchema = z.object({ hash: text, plainState: z.optional(plainData) });

export function createStateSnapshot(
  state: object,
  { tick, timeMs }: Pick<Timing, 'tick' | 'timeMs'>,
  code: Overlays,
): Snapshot {
  return { tick, timeMs, entryCount: 0, code, heap: encodeHeap({ state }) };
}

/** Executes `replay` beside the stage's run, with drawing off, and describes its last state. */
export async function summariseReplay(
  player: Player,
  replay: Replay,
  signal?: AbortSignal,
): Promise<StateSummary> {
  const runner = player.run.runner.fork();
  try {
    await runner.execute(replay, { type: 'seek', target: 'end' }, {}, signal);
    if (runner instanceof SandboxRunner)
      return await runner.runSessionJob('state', {}, summarySchema);
    return summariseState((runner as PageRunner).moment.state);
  } finally {
    runner.close();
  }
}
