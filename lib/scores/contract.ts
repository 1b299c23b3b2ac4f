// What the page and the server agree on. docs/leaderboards.md says the same in words.

import type { Game, Input, Ranking } from '../engine/game';

export type RankedGame = Game & { ranking: Ranking<object> };

/** By the game's folder. */
export type RankedGames = ReadonlyMap<string, RankedGame>;

export const isRanked = (game: Game): game is RankedGame => game.ranking !== undefined;

export const MAX_RUN_MS = 60 * 60_000;
export const MAX_INPUTS = 20_000;
export const TICKET_LIFE_MS = 24 * 60 * 60_000;

/** The UTC date, as `2027-01-31`. */
export const dayOf = (timeMs: number): string => new Date(timeMs).toISOString().slice(0, 10);

/** A button that went down or up when `tick` ticks had run. */
export type TimedInput = Input & { tick: number };

export interface PlayedRun {
  seed: number;
  inputs: TimedInput[];
  /** Where the player stopped. Without it, the game goes on after the last input. */
  ticks?: number;
}

export interface Ticket {
  ticket: string;
  seed: number;
  version: number;
  /** The day whose board the run is for. */
  day: string;
}

export interface Entry {
  id: number;
  name: string;
  score: number;
  day: string;
  durationMs: number;
}

/** An entry with all that it takes to replay it. */
export type Replayable = Entry & Required<PlayedRun> & { game: string; version: number };

export type Period = 'today' | 'all';

export interface Board {
  scores: (Entry & { rank: number })[];
  /** The cursor of the next page, if there is one. */
  next: string | null;
}

/** Where an entry stands, on the all-time board and on that of its day. */
export interface Standing {
  id: number;
  score: number;
  rank: number;
  day: string;
  dayRank: number;
}
