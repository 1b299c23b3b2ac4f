// Moves a state through time. The page, the sandbox and the tests all use these functions.

import type { spendTime } from './clock';
import {
  applyChange,
  createTiming,
  type Change,
  type GameEvent,
  type RunConfig,
  type Timing,
} from './event-log';
import { initialSettings, type Game, type Settings } from './game';

/** All the code that a reader can edit. */
export interface Program {
  game: Game;
  spendTime: typeof spendTime;
}

/** A state and its position in time. */
export interface Moment extends Timing {
  state: object;
}

export interface AdvanceOptions {
  changes: Change[];
  /** Elapsed milliseconds, or exactly one tick. */
  time: number | 'step';
  autopilot: boolean;
}

export type LoopKind = 'per-frame' | 'variable' | 'fixed';

export interface FrameOptions {
  lengthsMs: number[];
  loop: LoopKind;
  autopilot: boolean;
}

export function createMoment(game: Game, { seed, settings, scene }: RunConfig): Moment {
  const values = { ...initialSettings(game), ...settings };
  const state: { settings?: Settings } = game.init(seed, values);
  if (Object.keys(game.settings).length > 0) state.settings ??= values;
  if (scene) game.scenes[scene](state);
  return { state, ...createTiming() };
}

/** Changes `moment` in place, and returns the events applied, the autopilot's included. */
export function advanceMoment(
  { game, spendTime }: Program,
  moment: Moment,
  { changes, time, autopilot }: AdvanceOptions,
): GameEvent[] {
  const { state, tick: firstTick } = moment;
  const events: GameEvent[] = [];
  const isOver = () => game.outcome(state) !== null;

  function recordChange(change: Change): void {
    applyChange(game, state, change);
    events.push({ ...change, tick: moment.tick });
  }

  function runTick(): void {
    if (isOver()) return;
    if (autopilot) game.autopilot(state).forEach(recordChange);
    stepMoment(game, moment);
  }

  changes.forEach(recordChange);
  if (time === 0) return events;
  if (isOver() && time !== 'step') {
    moment.sinceEndMs += time;
    return events;
  }

  if (time === 'step') runTick();
  const ticker = { tickMs: () => game.tickMs(state), tick: runTick };
  moment.reserveMs = time === 'step' ? 0 : spendTime(moment.reserveMs, time, ticker);
  moment.sinceEndMs = 0;

  // Until the next tick, the picture never goes back from where it was.
  const minFraction = moment.tick === firstTick ? moment.fraction : 0;
  const fraction = Math.min(1, Math.max(minFraction, moment.reserveMs / game.tickMs(state)));
  moment.fraction = time === 'step' || isOver() ? 1 : fraction;
  return events;
}

export function stepMoment(game: Game, moment: Moment): void {
  moment.timeMs += game.tickMs(moment.state);
  game.step(moment.state);
  moment.tick += 1;
}

/** A per-frame loop is written as if every screen were the author's. */
const ASSUMED_FRAME_MS = 1000 / 60;

/** Plays frames of given lengths under one kind of game loop, in place. */
export function playFrames(program: Program, moment: Moment, options: FrameOptions): void {
  const { game } = program;
  const { lengthsMs, loop, autopilot } = options;
  for (const lengthMs of lengthsMs) {
    if (loop === 'variable' && game.outcome(moment.state) === null) {
      game.stepBy?.(moment.state, lengthMs);
      moment.tick += 1;
      moment.timeMs += lengthMs;
    } else {
      const time = loop === 'per-frame' ? ASSUMED_FRAME_MS : lengthMs;
      advanceMoment(program, moment, { changes: [], time, autopilot });
    }
  }
}
