import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advanceGame, startGame } from '@/lib/engine/testing';
import snake from '.';
import { placeFruit } from './fruit';
import { scenes } from './scenes';
import { tickMs } from './speed';
import { init } from './state';
import { step } from './step';
import { turn } from './turn';

const cells = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const key = ({ x, y }) => `${x},${y}`;
const board = Array.from({ length: 324 }, (_, i) => ({
  x: i % 18,
  y: Math.floor(i / 18),
}));
const direction = fc.constantFrom('up', 'down', 'left', 'right');

test('the opening position', () => {
  expect(init(1)).toMatchObject({
    body: cells([8, 9], [7, 9]),
    heading: 'right',
    fruit: { x: 12, y: 5 },
  });
});

test.each([
  [0, 150],
  [1, 144],
  [14, 66],
  [15, 60],
  [300, 60],
])('after %i fruit a move takes %i ms', (eaten, ms) => {
  expect(tickMs({ ...init(1), eaten })).toBe(ms);
});

describe('turning', () => {
  test.each([
    [['left'], []],
    [['right', 'right', 'up'], ['up']],
    [['up', 'down'], ['up']],
    [
      ['up', 'left'],
      ['up', 'left'],
    ],
    [
      ['up', 'left', 'down'],
      ['up', 'left'],
    ],
  ])('heading right, %j queues %j', (presses, queue) => {
    const state = init(1);
    for (const press of presses) turn(state, press);
    expect(state.turns).toEqual(queue);
  });

  test('a snake of four can never bite itself, whatever is pressed', () => {
    fc.assert(
      fc.property(
        fc.array(fc.array(direction, { maxLength: 4 }), {
          size: 'medium',
        }),
        (moves) => {
          const state = {
            ...init(1),
            body: cells([8, 9], [7, 9], [6, 9], [5, 9]),
            fruit: null,
          };
          for (const presses of moves) {
            for (const press of presses) turn(state, press);
            step(state);
          }
          expect(state.outcome).not.toBe('bite');
        },
      ),
    );
  });
});

describe('collisions', () => {
  test.each([
    ['right', 9],
    ['up', 9],
    ['down', 8],
  ])(
    'going %s, the wall is %i free moves away, and then nothing moves',
    (heading, free) => {
      const state = { ...init(1), heading };
      for (let move = 0; move < free; move++) step(state);
      expect(state.outcome).toBeNull();
      step(state);
      expect(state.outcome).toBe('wall');
      const end = structuredClone(state);
      step(state);
      expect(state).toEqual(end);
    },
  );

  test('the cell that the tail is leaving is free, and the one before it is not', () => {
    const square = cells([5, 5], [6, 5], [6, 6], [5, 6]);
    const outcomes = [square, [...square, { x: 4, y: 6 }]].map(
      (body) => {
        const state = { ...init(1), body, heading: 'down' };
        step(state);
        return state.outcome;
      },
    );
    expect(outcomes).toEqual([null, 'bite']);
  });
});

test('in any game the body is one chain, two longer than the score, and off the fruit', () => {
  const moves = fc.array(fc.option(direction, { freq: 12 }), {
    minLength: 300,
    maxLength: 300,
  });
  let meals = 0;
  fc.assert(
    fc.property(
      fc.integer(),
      moves,
      fc.nat(20),
      (seed, presses, period) => {
        const state = init(seed);
        for (const [tick, press] of presses.entries()) {
          // Mostly the autopilot, so that games last and snakes grow.
          if (press && tick % (period + 5) === 0)
            turn(state, press);
          else
            for (const input of snake.autopilot(state))
              snake.input(state, input);
          step(state);
          const { body, fruit, score } = state;
          const gaps = body
            .slice(1)
            .map((c, i) =>
              Math.hypot(c.x - body[i].x, c.y - body[i].y),
            );
          const taken = new Set(body.map(key));
          const sound =
            gaps.every((gap) => gap === 1) &&
            !taken.has(key(fruit));
          if (!sound || taken.size !== score + 2) return false;
        }
        meals += state.score;
        return true;
      },
    ),
  );
  expect(meals).toBeGreaterThan(100);
});

test('each free cell is equally likely to get the fruit', () => {
  const state = { ...init(5), body: board.slice(10) };
  const counts = Array(10).fill(0);
  for (let draw = 0; draw < 5000; draw++) {
    placeFruit(state);
    counts[state.fruit.y * 18 + state.fruit.x] += 1;
  }
  const chiSquare = counts.reduce(
    (sum, count) => sum + (count - 500) ** 2 / 500,
    0,
  );
  // The 99.9th percentile of chi-square with nine degrees of freedom.
  expect(chiSquare).toBeLessThan(27.88);
});

test('the autopilot always fills the board, with 322 fruit', () => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const state = init(seed);
      for (
        let move = 0;
        move < 324 * 322 && !state.outcome;
        move++
      ) {
        for (const input of snake.autopilot(state))
          snake.input(state, input);
        step(state);
      }
      expect(state).toMatchObject({
        outcome: 'won',
        score: 322,
        fruit: null,
      });
    }),
    { numRuns: 12 },
  );
});

test('screens of 30, 60, 144 and 165 Hz reach the same state at tick 600', () => {
  const states = [30, 60, 144, 165].map((hertz) => {
    let moment = startGame(snake);
    while (moment.tick < 600) {
      ({ moment } = advanceGame(snake, moment, {
        time: 1000 / hertz,
        autopilot: true,
      }));
    }
    return { tick: moment.tick, state: moment.state };
  });
  expect(states[0].state.score).toBeGreaterThan(3);
  for (const state of states)
    expect(state).toEqual({ tick: 600, state: states[0].state });
});

test('the crowded scene covers the 238 cells that the lesson says', () => {
  const state = init(1);
  scenes.crowded(state);
  expect(new Set(state.body.map(key)).size).toBe(238);
});
