import type { Game, Point, Settings } from '../engine/game';
import type { Frame } from '../engine/paint';
import { createReplay, type LogEntry } from '../engine/event-log';
import { replaceCode, type Run } from '../engine/run';
import { createMoment } from '../engine/simulation';
import type { Plan } from './trace';
import { Series, traceRun, type Tracer } from './tracer';

const PATH = { fields: ['position.x', 'position.y'], stride: 1 };
/** How long the autopilot flies, and how long a ghost may outlast the run that it follows. */
const EXTRA_MS = 60_000;

/** A run to compare with, and the inputs that made it. */
export interface Baseline {
  path: Series;
  inputs: LogEntry[];
  byAutopilot: boolean;
}

export interface Comparison {
  was: Series;
  would: Series;
  /** Whose keys the ghost follows. With `again`, the autopilot chose new ones. */
  keys: 'reader' | 'autopilot' | 'again';
  /** The first sample at which the two differ, or `null` if they never do. */
  parting: number | null;
  /** What replays the ghost. */
  plan: Plan;
}

/** By the shipped rules, since no reader's code runs in the page. */
function extraTicks(game: Game): number {
  return Math.ceil(EXTRA_MS / game.tickMs(createMoment(game, { seed: 0, settings: {} }).state));
}

/** The reader's run or, before there is one, the autopilot's under the code it began with. */
export async function findBaseline(tracer: Tracer, game: Game, run: Run): Promise<Baseline> {
  if (run.end.tick > 0) {
    const inputs = run.replay.entries.filter((entry) => !('setting' in entry || 'state' in entry));
    return { inputs, path: await traceRun(tracer, run, PATH), byAutopilot: false };
  }
  const plan: Plan = { ...run.first, entries: [], autopilot: true, lastTick: extraTicks(game) };
  const trace = await tracer(plan, PATH);
  return { inputs: trace.events, path: new Series(trace, PATH), byAutopilot: true };
}

/** Replays the baseline's seed and inputs under the run's present code and these settings. */
export async function compare(
  tracer: Tracer,
  game: Game,
  run: Run,
  settings: Settings,
  { path: was, inputs, byAutopilot }: Baseline,
): Promise<Comparison> {
  const { start } = run.replay;
  const changes = Object.entries(settings).map(([setting, value]) => ({
    setting,
    value,
    tick: run.firstTick,
  }));
  // In a game of continuous time, an edit may change the length of a tick, but not when keys fell.
  const inMs = game.stepBy !== undefined;
  const when = (tick: number) =>
    inMs ? was.timeMs(Math.min(tick, was.lastTick) - was.tick(0)) : tick;
  const entries = start ? [...changes, ...inputs] : inputs;
  const replay = replaceCode(
    createReplay({ ...run.config, settings }, {}, { start, entries }),
    run.code,
  );
  const extra = inMs ? EXTRA_MS : extraTicks(game);
  const plan: Plan = {
    ...replay,
    entries: replay.entries.map((entry) => ({ ...entry, tick: when(entry.tick) })),
    lastTick: when(was.lastTick) + (was.outcome === null ? 0 : extra),
    inMs,
  };

  async function attempt(plan: Plan, keys: Comparison['keys']): Promise<Comparison> {
    const would = new Series(await tracer(plan, PATH), PATH);
    return { was, would, keys, parting: findParting(was, would), plan };
  }

  const replayed = await attempt(plan, byAutopilot ? 'autopilot' : 'reader');
  if (!byAutopilot || replayed.parting !== null) return replayed;
  // The same keys go the same way, but the change may be to the autopilot or to what it sees.
  return attempt({ ...plan, entries: [], autopilot: true }, 'again');
}

function findParting(was: Series, would: Series): number | null {
  const shared = Math.min(was.length, would.length);
  for (let i = 0; i < shared; i++) {
    const together = was.value(i, 0) === would.value(i, 0) && was.value(i, 1) === would.value(i, 1);
    if (!together) return i;
  }
  const sameEnd = was.length === would.length && was.outcome === would.outcome;
  return sameEnd ? null : shared - 1;
}

export function pointOf(path: Series, sample: number): Point {
  return { x: path.value(sample, 0), y: path.value(sample, 1) };
}

const CLOSEST_FRAME = 0.25;
const FRAME_MARGIN = 0.09;

/** The part of the overview that holds both paths. */
export function frameAround({ was, would }: Comparison): Frame {
  const [least, most] = [
    [1, 1],
    [0, 0],
  ];
  for (const path of [was, would]) {
    for (let sample = 0; sample < path.length; sample++) {
      for (const axis of [0, 1]) {
        least[axis] = Math.min(least[axis], path.value(sample, axis) || 0);
        most[axis] = Math.max(most[axis], path.value(sample, axis) || 0);
      }
    }
  }
  const extent = Math.max(most[0] - least[0], most[1] - least[1]) + 2 * FRAME_MARGIN;
  // In a few fixed sizes, so that the view does not breathe with each keystroke.
  const size = Math.min(1, CLOSEST_FRAME * Math.ceil(extent / CLOSEST_FRAME));
  const edge = (axis: number) =>
    Math.max(0, Math.min(1 - size, (least[axis] + most[axis] - size) / 2));
  return { left: edge(0), top: edge(1), size };
}
