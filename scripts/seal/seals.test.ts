import { expect, test } from 'vitest';
import snake from '@/games/snake';
import { readText } from '@/lib/content/files';
import { findRankedGames } from '../generate/ranked-games';
import { fingerprintRules } from './code';
import { checkSeal, VERDICTS } from './seal';

const games = Object.entries(await findRankedGames());

test.each(games)('%s has the rules that its entries were made under', async (name, game) => {
  expect(VERDICTS[await checkSeal(name, game)]).toBe(VERDICTS.sealed);
});

test('other behaviour needs a new version, and a new version needs a seal', async () => {
  const slower = { ...snake, tickMs: (state) => snake.tickMs(state) + 1 };
  const ranking = { ...snake.ranking, version: snake.ranking.version + 1 };
  expect(await checkSeal('snake', slower)).toBe('changed');
  expect(await checkSeal('snake', { ...slower, ranking })).toBe('missing');
});

test('comments, layout and drawing are not rules', async () => {
  const source = readText('games/snake/index.ts');
  const shipped = await fingerprintRules('snake');
  const changes = async (old, text) => {
    expect(source).toContain(old);
    return (await fingerprintRules('snake', source.replace(old, text))) !== shipped;
  };
  expect(await changes('  step,', '  /** One move. */\n\n      step,')).toBe(false);
  expect(await changes('  draw,', '  draw() {},')).toBe(false);
  expect(await changes("'./draw'", "'../lander/draw'")).toBe(false);
  expect(await changes("'./step'", "'../lander/step'")).toBe(true);
  expect(await changes('state.outcome,', "state.score > 999 ? 'won' : state.outcome,")).toBe(true);
});
