import { isDeepStrictEqual } from 'node:util';
import { fingerprint } from '@/lib/engine/hash';
import { playRun } from '@/lib/scores/bot';
import type { RankedGame } from '@/lib/scores/contract';
import { judge } from '@/lib/scores/judge';
import { packInputs, unpackInputs } from '@/lib/scores/packed-inputs';

export interface SealedRun {
  seed: number;
  inputs: string;
  ending: ReturnType<typeof endingOf>;
}

/** The HUD brings in what no run may happen to test, such as the exact value of a limit. */
function endingOf(game: RankedGame, seed: number, inputs: string) {
  const { fault, score, ticks, durationMs, state, effects } = judge(game, {
    seed,
    inputs: unpackInputs(inputs),
  });
  const outcome = game.outcome(state);
  const hud = game.hud(state);
  return { outcome, fault, score, ticks, durationMs, effects: fingerprint(effects), hud };
}

/** One perfect run, then runs that go astray: from the start, early, or just before the end. */
export function sampleRuns(game: RankedGame): SealedRun[] {
  const runs = [playRun(game, 0)];
  for (let seed = 1; seed <= 32; seed++) {
    const { ticks } = playRun(game, seed, { carefulTicks: 5_000 });
    const isLate = seed > 20 && ticks < 5_000;
    const carefulTicks = isLate ? ticks - 20 * (seed - 20) : 25 * Math.max(0, seed - 8);
    runs.push(playRun(game, seed, { carefulTicks }));
  }
  return runs.map(({ seed, inputs }) => {
    const packed = packInputs(inputs);
    return { seed, ending: endingOf(game, seed, packed), inputs: packed };
  });
}

/** Whether the run still ends as it did. The HUD may have gained values since. */
export function endsAsSealed(game: RankedGame, { seed, inputs, ending }: SealedRun): boolean {
  const now = JSON.parse(JSON.stringify(endingOf(game, seed, inputs)));
  return isDeepStrictEqual(now, { ...ending, hud: { ...now.hud, ...ending.hud } });
}
