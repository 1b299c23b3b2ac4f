import type { Generated } from 'kysely';

export interface ScoreTables {
  /** Those not yet used. */
  tickets: { ticket: string; game: string; version: number; seed: number; issued_at: number };
  scores: {
    id: Generated<number>;
    ticket: string;
    game: string;
    /** The version of the game's rules. */
    version: number;
    /** The UTC date of the ticket. */
    day: string;
    name: string;
    score: number;
    duration_ms: number;
    created_at: number;
    hidden_at: number | null;
    /** The same for a run and its copies. A very short run has none. */
    effects_hash: string | null;
    seed: number;
    ticks: number;
    /** As `packInputs` writes them. */
    inputs: string;
  };
  /** How many visible entries have each score, on the board `all` and on that of each day. */
  tallies: { game: string; version: number; board: string; score: number; entries: number };
}
