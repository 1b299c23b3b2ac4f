// A seal pins one version of a game's rules. Its runs prove that behaviour has changed, when it has
// in any way that they meet. Its fingerprint of the code notices the changes that they miss.

import { exists, readText } from '@/lib/content/files';
import type { RankedGame } from '@/lib/scores/contract';
import { write } from '../generate/output';
import { fingerprintRules } from './code';
import { endsAsSealed, sampleRuns, type SealedRun } from './runs';

interface Seal {
  code: string;
  runs: SealedRun[];
}

export const VERDICTS = {
  sealed: 'The rules are as they were sealed.',
  missing: 'This version of the rules has no seal. Run `npm run seal-rules`.',
  changed:
    'The rules have changed, so stored entries would replay wrongly. Raise `version` in the ' +
    "game's ranking, then run `npm run seal-rules`.",
  rewritten:
    "The rules' code has changed, though the sealed runs end as they did. If any run could now " +
    "end differently, raise `version` in the game's ranking. Either way, run `npm run seal-rules`.",
};

const fileOf = (name: string, { ranking }: RankedGame): string =>
  `games/${name}/sealed/${ranking.version}.json`;

function readSeal(name: string, game: RankedGame): Seal | null {
  return exists(fileOf(name, game)) ? JSON.parse(readText(fileOf(name, game))) : null;
}

export async function checkSeal(name: string, game: RankedGame): Promise<keyof typeof VERDICTS> {
  const seal = readSeal(name, game);
  if (!seal) return 'missing';
  if (!seal.runs.every((run) => endsAsSealed(game, run))) return 'changed';
  return seal.code === (await fingerprintRules(name)) ? 'sealed' : 'rewritten';
}

/** A version's runs are written once, and never again. */
export async function writeSeal(name: string, game: RankedGame): Promise<void> {
  const code = await fingerprintRules(name);
  const runs = readSeal(name, game)?.runs ?? sampleRuns(game);
  const lines = runs.map((run) => JSON.stringify(run)).join(',\n');
  await write(fileOf(name, game), `{"code":"${code}","runs":[\n${lines}\n]}\n`);
}
