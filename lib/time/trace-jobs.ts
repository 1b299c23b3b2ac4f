// The worker's half of plots and ghosts. Each replays a plan in an instance of its own.

import type { GameEvent } from '../engine/event-log';
import { paint, type Screen } from '../engine/paint';
import { stepMoment } from '../engine/simulation';
import { checkHealth, normaliseHud } from '../runtime/health';
import type { RuntimeInstance } from '../runtime/instance';
import { readEditedVariables } from '../runtime/variables';
import type { JobContext } from '../sandbox/job-host';
import type { PixelBuffer } from '../sandbox/protocol';
import type { Plan, Sampling, Trace } from './trace';
import { compilePath } from './value-path';

const TICKS_PER_HEALTH_CHECK = 256;

/** Plays a plan to its end. `visit` sees each tick before its entries. */
function followPlan(job: JobContext, plan: Plan, visit?: (instance: RuntimeInstance) => void) {
  const { config, code, start, entries } = plan;
  const instance = job.runtime.createFactory(job.entry, job.scratch)(config, code, start);
  const { moment } = instance;
  const events: GameEvent[] = [];
  let index = 0;
  // Code that takes over at the first tick also sets the length of a tick.
  if (
    start &&
    entries[0] &&
    'overlays' in entries[0] &&
    entries[0].tick <= (plan.inMs ? start.timeMs : start.tick)
  ) {
    instance.applyEntry(entries[index++]);
  }
  const [firstTick, firstMs, tickMs] = [
    moment.tick,
    moment.timeMs,
    instance.game.tickMs(moment.state),
  ];
  const convertTime = (time: number) =>
    plan.inMs ? firstTick + Math.round((time - firstMs) / tickMs) : time;

  for (visit?.(instance); moment.tick < convertTime(plan.lastTick); visit?.(instance)) {
    while (index < entries.length && convertTime(entries[index].tick) <= moment.tick) {
      instance.applyEntry(entries[index++]);
    }
    if (instance.game.outcome(moment.state) !== null) break;
    for (const input of plan.autopilot ? instance.game.autopilot(moment.state) : []) {
      events.push({ ...input, tick: moment.tick });
      instance.applyEntry(events.at(-1)!);
    }
    stepMoment(instance.game, moment);
    if (moment.tick % TICKS_PER_HEALTH_CHECK === 0) checkHealth(instance);
  }
  checkHealth(instance);
  return { instance, events };
}

export interface TraceInput {
  plan: Plan;
  sampling: Sampling;
}

export function tracePlan(job: JobContext, { plan, sampling }: TraceInput): Trace {
  const { fields, stride } = sampling;
  const readers = fields.map(compilePath);
  const usesRoot = (root: string) => fields.some((field) => field.startsWith(`${root}.`));
  const [usesHud, usesPosition, usesVariables] = ['hud', 'position', 'variables'].map(usesRoot);
  const samples: number[] = [];

  function addSample(instance: RuntimeInstance): void {
    const { game, moment } = instance;
    const { tick, timeMs, state } = moment;
    const roots = {
      state,
      hud: usesHud && game.hud(state),
      position: usesPosition && game.ghost?.position(state),
      variables: usesVariables && readEditedVariables(instance.modules),
    };
    samples.push(tick, timeMs);
    for (const readField of readers) {
      const value = readField(roots);
      samples.push(typeof value === 'number' ? value : NaN);
    }
  }

  return job.runtime.recorder.runMuted(() => {
    const { instance, events } = followPlan(job, plan, (current) => {
      if (current.moment.tick % stride === 0) addSample(current);
    });
    const { game, moment } = instance;
    if (moment.tick % stride !== 0) addSample(instance);
    const hud = normaliseHud(instance, game.hud(moment.state));
    return { samples: new Float64Array(samples), events, hud, outcome: game.outcome(moment.state) };
  });
}

export interface GhostInput {
  plan: Plan;
  screen: Screen;
}

/** A picture of the player alone, at the end of a plan. */
export function drawGhost(job: JobContext, { plan, screen }: GhostInput): PixelBuffer {
  return job.runtime.recorder.runMuted(() => {
    const { game, moment } = followPlan(job, plan).instance;
    const atRest = { ...moment, fraction: 1, sinceEndMs: game.finaleMs ?? 0 };
    paint(job.scratch, screen, { ...game, draw: game.ghost?.draw ?? game.draw }, atRest);
    return job.readPixels();
  });
}
