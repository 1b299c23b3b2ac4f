import type { Workbench } from '../editing/workbench';
import { createReplay, createTiming } from '../engine/event-log';
import type { Overlays } from '../engine/event-log';
import { playScenarios, type Verdict } from './verdict';
import type { Kit } from './kit';

/** A verdict, and the code that it is about. */
export interface Report extends Verdict {
  overlays: Overlays;
  /** Puts the verdict's game on the exercise's stage, at its last tick. */
  replay(): Promise<void>;
}

/** Checks the code that is in an exercise's listings, in a worker that is kept for the next check. */
export async function examine(workbench: Workbench, kit: Kit): Promise<Report> {
  const pool = await workbench.sandbox();
  const client = pool.getSharedClient('checks', (logs) => workbench.log(logs), kit.files);

  workbench.edits.runAll();
  const overlays = workbench.edits.overlays();
  const verdict = await playScenarios(client, kit, overlays);

  async function replay(): Promise<void> {
    const player = await workbench.pin(kit.entry);
    if (!player || !verdict.take) return;
    const { config, start, events: entries, lastTick } = verdict.take;
    // Code that throws could not take over at the replay's end, so the stage lets go of it first.
    await workbench.connectStage(kit.entry);
    if (verdict.problem) void player.abandon();
    await player.load(
      createReplay(config, overlays, { start, entries, end: createTiming(lastTick) }),
      { keepsCode: true },
    );
  }

  return { ...verdict, overlays, replay };
}
