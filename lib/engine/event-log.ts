// A run as data: what it starts from, and all that reached it from outside, by tick.

import type { Game, Input, KeyInput, PointerInput, Settings } from './game';
import type { HeapImage } from './heap';
import type { Screen } from './paint';

export interface RunConfig {
  seed: number;
  /** The settings that the reader moved. */
  settings: Settings;
  scene?: string;
  /** What `Date.now()` returns at tick 0, in edited code. */
  epochMs?: number;
}

/** The text that replaces each region, by region id, most recently changed first. */
export type Overlays = Record<string, string>;

export interface SettingChange {
  setting: string;
  value: number;
}

export type UserInput = Input | PointerInput | KeyInput;

/** A call of an edited `draw` that changed a variable, and that a replay must therefore repeat. */
export interface DrawCall {
  screen: Screen;
  fraction: number;
  sinceEndMs: number;
}

/** Anything but code that reaches a game from outside. */
export type Change = UserInput | SettingChange | DrawCall;

/** A change, made when `tick` ticks had run. */
export type GameEvent = Change & { tick: number };

/** Besides events: a hot swap, or a state that a share link supplies. */
export type LogEntry =
  | GameEvent
  | { tick: number; overlays: Overlays }
  | { tick: number; state: object; timeMs: number };

export interface Timing {
  tick: number;
  /** The game time that the ticks add up to. */
  timeMs: number;
  reserveMs: number;
  /** How far the picture is between the last tick and the next. */
  fraction: number;
  sinceEndMs: number;
}

export interface Snapshot {
  tick: number;
  timeMs: number;
  /** How many log entries had been applied. */
  entryCount: number;
  code: Overlays;
  heap: HeapImage;
}

export interface Replay {
  config: RunConfig;
  /** The code at the first tick. */
  code: Overlays;
  /** Where the run begins, if not at tick 0 of `config`. */
  start?: Snapshot;
  /** In order. */
  entries: LogEntry[];
  end: Timing;
  /** A cache, which spares a new session some re-execution. */
  snapshots: Snapshot[];
}

export function createTiming(tick = 0, timeMs = 0): Timing {
  return { tick, timeMs, reserveMs: 0, fraction: 1, sinceEndMs: 0 };
}

export function createReplay(config: RunConfig, code: Overlays, rest?: Partial<Replay>): Replay {
  return { config, code, entries: [], end: createTiming(), snapshots: [], ...rest };
}

export const hasEdits = (code: Overlays): boolean => Object.keys(code).length > 0;

export function isSameCode(a: Overlays, b: Overlays): boolean {
  return Object.keys({ ...a, ...b }).every((region) => a[region] === b[region]);
}

export function findLastCode({ code, entries }: Replay): Overlays {
  return entries.findLast((entry) => 'overlays' in entry)?.overlays ?? code;
}

export function applyChange(game: Game, state: object, change: Change): void {
  if ('button' in change) game.input(state, change);
  else if ('pointer' in change) game.handlePointer?.(state, change);
  else if ('key' in change) game.handleKey?.(state, change);
  else if ('setting' in change) {
    ((state as { settings?: Settings }).settings ??= {})[change.setting] = change.value;
  }
}
