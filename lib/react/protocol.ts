// Every message between the page and a React frame (public/react-frame.html).

import type { Theme } from '../engine/game';
import type { Problem } from '../runtime/problem';
import type { Overlays } from '../engine/event-log';
import type { Sources } from '../runtime/sources';
import type { Logs } from '../runtime/console';

/** Page to frame, once, with the frame's script and a port. */
export interface SetUp {
  sources: Sources;
  /** The listing that this frame runs. */
  region: string;
}

export type Switches = Record<string, boolean>;

/** Page to frame: all that the page wants. Each is answered by one `Status`. */
export interface Wish {
  overlays: Overlays;
  mounted: boolean;
  switches: Switches;
  theme: Theme;
  /** Holds the timers and the sound, while the frame is out of sight. */
  paused: boolean;
  /** A new number ends whatever has leaked, and counts from zero. */
  round: number;
}

/** Frame to page. A reader's code shares that frame, so the page believes none of it unchecked. */
export interface Status {
  mounted: boolean;
  /** `renders`, `loops` and `sounds`, then any of the lesson's own. */
  counts: Record<string, number>;
  problem?: Problem;
  logs: Logs;
}
