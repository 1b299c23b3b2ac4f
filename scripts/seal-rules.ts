// Seals the present version of each ranked game's rules, unless they now play differently.

import { findRankedGames } from './generate/ranked-games';
import { checkSeal, VERDICTS, writeSeal } from './seal/seal';

for (const [name, game] of Object.entries(await findRankedGames())) {
  if ((await checkSeal(name, game)) === 'changed') {
    console.error(`${name}: ${VERDICTS.changed}`);
    process.exitCode = 1;
  } else {
    await writeSeal(name, game);
    console.log(`${name}: version ${game.ranking.version} is sealed.`);
  }
}
