import * as z from 'zod/mini';
import { problemOf, type Problem } from '../runtime/problem';
import type { Overlays } from '../engine/event-log';
import { anyNumber, count, event, list, problem, snapshot, text } from '../sandbox/schemas';
import type { JobRunner } from '../sandbox/worker-client';
import type { CheckInput } from './check-job';
import type { Kit } from './kit';
import type { Failure, Take } from './trial';

/** Enough for an autopilot that changes three buttons on each tick of a two-minute flight. */
const MAX_EVENTS = 50_000;
const MAX_TICKS = 50_000;

const played = z.object({
  take: z.nullable(
    z.object({
      config: z.object({
        seed: z.number(),
        settings: z.record(text, z.number()),
        scene: z.optional(text),
      }),
      start: z.optional(snapshot),
      events: list(event, MAX_EVENTS),
      lastTick: count.check(z.maximum(MAX_TICKS)),
    }),
  ),
  // What went wrong may well be a NaN.
  failure: z.optional(z.object({ name: text, values: z.record(text, z.union([anyNumber, text])) })),
  problem: z.optional(problem),
});

export interface Verdict {
  /** How many scenarios passed. They are played in order, up to the first that does not. */
  passed: number;
  /** The last game that was played, if the code got that far. */
  take: Take | null;
  /** The code ran, and did the wrong thing. */
  failure?: Failure;
  /** The code did not run to the end. */
  problem?: Problem;
}

export const hasPassed = ({ failure, problem }: Verdict): boolean => !failure && !problem;

/** Runs each scenario as a job of its own, so that each has the sandbox's whole time limit. */
export async function playScenarios(
  sandbox: JobRunner,
  { entry, file, scenarios }: Kit,
  overlays: Overlays,
): Promise<Verdict> {
  let verdict: Verdict = { passed: 0, take: null };
  for (const [passed, scenario] of scenarios.entries()) {
    try {
      const input: CheckInput = { code: overlays, file, scenario };
      const job = { name: 'check', entry, input };
      verdict = { passed, ...(await sandbox.run(job, played)) };
    } catch (error) {
      verdict = { passed, take: null, problem: problemOf(error) };
    }
    if (!hasPassed(verdict)) return verdict;
  }
  return { ...verdict, passed: scenarios.length };
}
