import * as z from 'zod/mini';
import type { Timing } from '../engine/event-log';
import type { Player } from '../engine/player';
import { SandboxRunner } from '../sandbox/runner';
import { text } from '../sandbox/schemas';
import { inspectState, type Inspection } from './inspection';
import type { Expansions } from './value-node';
import { valueNodeSchema } from './value-schema';

const inspectionSchema = z.nullable(
  z.object({
    state: valueNodeSchema,
    variables: z.optional(valueNodeSchema),
    fingerprint: z.optional(text),
  }),
);

export type ShownInspection = Inspection & { timing: Timing };

/** Describes the tick on show, wherever its state lives. */
export function inspectPlayer(player: Player, expansions: Expansions) {
  return player.query(async (): Promise<ShownInspection | null> => {
    const { runner, shown: timing } = player.run;
    const inspection =
      runner instanceof SandboxRunner
        ? await runner.runSessionJob('inspect', { expansions }, inspectionSchema).catch(() => null)
        : inspectState(player.pageRunner.moment.state, {}, expansions);
    return inspection && { ...inspection, timing };
  });
}
