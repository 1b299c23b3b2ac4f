import { createHash } from 'node:crypto';
import { MAX_RUN_MS, type RankedGame } from '@/lib/scores/contract';
import { judge } from '@/lib/scores/judge';
import { packInputs } from '@/lib/scores/packed-inputs';
import { Refusal } from '../http';
import type { Submission } from './schemas';
import type { ScoreTables } from './tables';

/** The instance that issued the ticket may have a clock that is a little ahead. */
const CLOCK_SLACK_MS = 250;
/** Two people may well make the same few moves. */
const FEWEST_EFFECTS_TO_COPY = 20;

const FAULTS = {
  'too-long': `The run is over ${MAX_RUN_MS / 60_000} minutes of game time.`,
  unfinished: 'The game has not ended at the tick where the run stops.',
  'not-ranked': 'The run ends in a way that this game does not rank.',
};

/** Replays a run, and gives what there is to store of it. Refuses one that cannot be ranked. */
export function verify(
  game: RankedGame | undefined,
  ticket: ScoreTables['tickets'],
  { inputs, ticks, score: claimed }: Submission,
  now: number,
) {
  if (game?.ranking.version !== ticket.version) {
    throw new Refusal(409, 'rules-changed', 'The rules have changed since this ticket was issued.');
  }
  const run = judge(game, { seed: ticket.seed, inputs, ticks });
  if (run.fault) throw new Refusal(422, run.fault, FAULTS[run.fault]);
  if (claimed !== undefined && claimed !== run.score) {
    throw new Refusal(422, 'wrong-score', `These inputs score ${run.score}, not ${claimed}.`);
  }
  const elapsedMs = now - ticket.issued_at;
  if (run.durationMs > elapsedMs + CLOCK_SLACK_MS) {
    const message = `The run lasts ${run.durationMs} ms, but its ticket is only ${elapsedMs} ms old.`;
    throw new Refusal(422, 'too-soon', message);
  }

  // The seed is left out, so that yesterday's flight is a copy on today's terrain too.
  const effects = [ticket.game, ticket.version, ...run.effects].join('\n');
  const isTelling = run.effects.length >= FEWEST_EFFECTS_TO_COPY;
  return {
    score: run.score,
    ticks: run.ticks,
    duration_ms: run.durationMs,
    inputs: packInputs(run.inputs),
    effects_hash: isTelling ? createHash('sha256').update(effects).digest('base64url') : null,
  };
}
