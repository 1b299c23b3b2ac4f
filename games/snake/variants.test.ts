import { expect, test } from 'vitest';
import { init } from './state';
import { placeFruit, eatFruit, step } from './variants/golden';
import { advance } from './variants/wrap';

test.each([
  ['left', [0, 3], [17, 3]],
  ['right', [17, 3], [0, 3]],
  ['up', [3, 0], [3, 17]],
  ['down', [3, 17], [3, 0]],
])(
  'with wrapping walls, going %s leads from %j to %j',
  (heading, [x, y], to) => {
    const state = { ...init(1), heading, body: [{ x, y }] };
    advance(state);
    expect([
      state.body[0].x,
      state.body[0].y,
      state.outcome,
    ]).toEqual([...to, null]);
  },
);

test('one fruit in ten is golden, and worth five', () => {
  const state = init(3);
  let golden = 0;
  for (let fruit = 0; fruit < 3000; fruit++) {
    if (state.gold) golden += 1;
    eatFruit(state);
  }
  // Three standard deviations of a binomial count are 49.
  expect(Math.abs(golden - 300)).toBeLessThan(49);
  expect(state.score).toBe(3000 + 4 * golden);
});

test('a golden fruit lasts four seconds of moves', () => {
  const state = init(3);
  while (!state.gold) placeFruit(state);
  const { gold } = state;
  state.fruit = { x: 0, y: 0 };
  const moveRound = (move) => {
    state.turns = [['down', 'left', 'up', 'right'][move % 4]];
    step(state);
  };
  // 26 moves of 150 ms are 3.9 s.
  for (let move = 0; move < 26; move++) moveRound(move);
  expect(state.fruit).toEqual({ x: 0, y: 0 });
  moveRound(26);
  expect(gold.leftMs).toBeLessThanOrEqual(0);
  expect(state.fruit).not.toEqual({ x: 0, y: 0 });
});
