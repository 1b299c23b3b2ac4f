import type { Button, Hud, Settings } from '../engine/game';
import type { Frame } from '../engine/paint';
import type { Listing } from '../editing/listing';

export interface Press {
  atMs: number;
  button: Button;
  /** How long it is held, in a game whose buttons act while they are down. */
  forMs?: number;
}

/** A time with no frames. Timers go on in a hidden tab, once a second, and stop in a stall. */
export interface Gap {
  kind: 'hidden' | 'stall';
  atMs: number;
  forMs: number;
}

/** The recorded input that shows one pitfall. Times are on the simulated browser's clock. */
export interface Trial {
  /** The overlay with the wrong code: the name of its file in `pitfalls/`. */
  wrong: string;
  /** The file whose default export is the game, if it is not the lesson's main one. */
  entry?: string;
  scene?: string;
  settings?: Settings;
  seed?: number;
  lengthMs: number;
  presses?: Press[];
  gap?: Gap;
  /** Frames a second, 60 by default. */
  hertz?: number;
  /** In place of the time reserve: one step a frame, or the `startGame` that the entry exports. */
  loop?: 'variable' | 'own';
  /** How fast it is shown: 0.5 is slow motion. */
  pace?: number;
  /** The width of a picture over its height, 1 by default. */
  aspect?: number;
  /** Shows this part of the game's overview, and not what its own camera would. */
  crop?: Frame;
  /** With `crop`, in a game that has a `ghost`: leaves a dot behind the player at regular times. */
  trail?: boolean;
  /** The values that a repair must bring in line, and by how much each may still differ. */
  compare: Record<string, number>;
}

/** The game's HUD, and what the film adds to it. */
export type Reading = Hud & {
  /** `none` while the game goes on. */
  outcome: string;
  /** Game time. */
  seconds: number;
  ticks: number;
  /** The most ticks that came between two frames. */
  leap: number;
  /** Ticks that ran while the tab was hidden. */
  unseen: number;
  /** The share of frames that showed nothing new, while the game went on. */
  repeats: number;
};

/** Whether two runs ended alike. Only behaviour counts, so any sound repair passes. */
export function agree({ compare }: Trial, a: Reading, b: Reading): boolean {
  const isClose = ([name, tolerance]: [string, number]) =>
    a[name] === b[name] || Math.abs(Number(a[name]) - Number(b[name])) <= tolerance;
  return a.outcome === b.outcome && Object.entries(compare).every(isClose);
}

export function wrongListings(listings: Record<string, Listing>, { wrong }: Trial): string[] {
  return Object.keys(listings).filter((id) => listings[id].variant === wrong);
}
