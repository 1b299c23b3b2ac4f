import type { Overlays } from '../engine/event-log';
import { findFlaw } from '../engine/plain-data';
import { PendingAssetError } from '../runtime/browser/image';
import { activateBrowser } from '../runtime/browser/context';
import { checkHealth } from '../runtime/health';
import type { RuntimeInstance } from '../runtime/instance';
import { isRunaway } from '../runtime/problem';
import type { JobContext } from '../sandbox/job-host';
import { Failure, Trial, type Check } from './trial';

const TICKS_PER_MEMORY_CHECK = 16;

export interface CheckInput {
  code: Overlays;
  /** The file of the exercise's check. */
  file: string;
  scenario: string;
}

/** A state of plain, finite data has no `NaN`, and only its memory needs a look now and then. */
function checkTick(instance: RuntimeInstance): void {
  const { tick, state } = instance.moment;
  if (tick % TICKS_PER_MEMORY_CHECK === 0 || findFlaw(state)) checkHealth(instance);
}

/** Plays one scenario of an exercise. Code that throws still gives the game up to that tick. */
export function runScenario(job: JobContext, { code, file, scenario }: CheckInput): object {
  const { runtime } = job;
  const createInstance = runtime.createFactory(job.entry, job.scratch);
  // The check's own imports, such as a function that it calls directly, come from this instance.
  const host = createInstance({ seed: 1, settings: {} }, code);
  const trial = new Trial(
    (config) => createInstance(config, code),
    (instance) => checkTick(instance as RuntimeInstance),
  );
  const getTake = () => (trial.take?.start?.heap.isComplete === false ? null : trial.take);

  const previous = activateBrowser(host.browser);
  try {
    runtime.guard.beginTask();
    runtime.recorder.runMuted(() => (host.modules.load(file).default as Check)[scenario](trial));
    return { take: getTake() };
  } catch (error) {
    if (error instanceof PendingAssetError) throw error;
    if (error instanceof Failure) return { take: getTake(), failure: { ...error } };
    const problem = runtime.diagnose(error);
    if (isRunaway(problem)) throw error;
    return { take: getTake(), problem };
  } finally {
    activateBrowser(previous);
  }
}
