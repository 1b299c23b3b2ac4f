// What a session can be asked, and what it answers.

import type { GameEvent, Overlays, Snapshot, Timing } from './event-log';
import type { Game, Hud } from './game';
import type { Screen } from './paint';
import type { AdvanceOptions, FrameOptions } from './simulation';
import type { SoundCommand } from './sound';

/** A tick in the past is shown as it was before its events. The end is shown after them. */
export type SeekTarget = { tick: number } | { timeMs: number } | 'end';

export type Action =
  | ({ type: 'advance' } & AdvanceOptions)
  /** The past is replayed by the code that made it, and drawn by `code`. */
  | { type: 'seek'; target: SeekTarget; code?: Overlays }
  /** Makes `timing`, which is in the past, the end of the run. */
  | { type: 'truncate'; timing: Timing }
  /** Tests `code`, then patches it in at the end of the run. */
  | { type: 'swap'; code: Overlays }
  /** For figures. These frames are in no log, so they cannot be rewound. */
  | ({ type: 'frames' } & FrameOptions);

export interface ActionOptions {
  /** Without one, nothing is drawn. */
  screen?: Screen;
  /** Fields of the state to copy into the result, such as `walkers.0`. */
  observedPaths?: string[];
}

/** What a stage needs to know about the code that it runs. */
export interface GameDefinition extends Pick<Game, 'controls' | 'readouts' | 'settings'> {
  finaleMs: number;
  usesPointer: boolean;
  usesWheel: boolean;
  usesKeys: boolean;
}

export interface ActionResult {
  timing: Timing;
  /** How many log entries stay. A swap's own entry follows them, and then `events`. */
  retainedCount: number;
  events: GameEvent[];
  hud: Hud;
  outcome: string | null;
  observed: Record<string, unknown>;
  sounds: SoundCommand[];
  /** The sandbox leaves it out while it has not changed. */
  definition?: GameDefinition;
  /** Sent now and then, so that ending a worker is cheap. */
  checkpoint?: Snapshot;
  /** After a swap: the code would have started the game differently. */
  startChanged?: boolean;
  /** The swap did not happen, because only re-execution can apply that code. */
  isUnpatchable?: boolean;
}

export function describeGame(game: Game): GameDefinition {
  const { controls, readouts, settings, finaleMs = 0 } = game;
  const [usesPointer, usesKeys] = [Boolean(game.handlePointer), Boolean(game.handleKey)];
  const usesWheel = Boolean(controls.wheel);
  return { controls, readouts, settings, finaleMs, usesPointer, usesWheel, usesKeys };
}

export function readPaths(state: object, paths: string[] = []): Record<string, unknown> {
  const readKey = (value: unknown, key: string) => (value as Record<string, unknown>)?.[key];
  return Object.fromEntries(paths.map((path) => [path, path.split('.').reduce(readKey, state)]));
}
