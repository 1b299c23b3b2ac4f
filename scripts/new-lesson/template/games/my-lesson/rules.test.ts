import { expect, test } from 'vitest';
import { advanceGame, startGame } from '@/lib/engine/testing';
import game from '.';
import { land } from './land';
import { init } from './state';
import { step } from './step';

test('in one second, the drop falls 40 units', () => {
  const state = init(1, { speed: 40 });
  for (let tick = 0; tick < 100; tick++) step(state);
  expect(state.drop.y).toBeCloseTo(8 + 40);
});

test.each([
  [40, 1, null],
  [60, 1, null],
  [39, 0, 'missed'],
  [61, 0, 'missed'],
])(
  'with the basket at 50, a drop at %i scores %i',
  (x, score, outcome) => {
    const state = { ...init(1, { speed: 40 }), drop: { x, y: 88 } };
    land(state);
    expect(state).toMatchObject({ score, outcome });
  },
);

test('the autopilot lasts for twenty seconds', () => {
  let moment = startGame(game);
  for (let tick = 0; tick < 2000; tick++) {
    ({ moment } = advanceGame(game, moment, { autopilot: true }));
  }
  expect(moment.tick).toBe(2000);
});
