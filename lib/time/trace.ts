// A whole run as columns of numbers, for plots and for the paths of ghosts.

import type { GameEvent, Replay } from '../engine/event-log';
import type { Hud } from '../engine/game';

export interface Plan extends Pick<Replay, 'config' | 'code' | 'start' | 'entries'> {
  /** The autopilot plays, beside the entries. */
  autopilot?: boolean;
  lastTick: number;
  /** The ticks above are milliseconds, to be turned into ticks of whatever length the code has. */
  inMs?: boolean;
}

export interface Sampling {
  /** Each is a path, such as `state.vy`, `variables.count`, `hud.altitude` or `position.x`. */
  fields: string[];
  /** Every tick that is a multiple of this is sampled, and so is the last. */
  stride: number;
}

export interface Trace {
  /** For each sample: its tick, its time in milliseconds, then each field, or `NaN` if it has none. */
  samples: Float64Array;
  /** The autopilot's inputs, if it played. */
  events: GameEvent[];
  hud: Hud;
  outcome: string | null;
}

export const COLUMNS_BEFORE_FIELDS = 2;
