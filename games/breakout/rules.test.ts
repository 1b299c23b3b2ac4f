import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import game from '.';
import { brickAt } from './bricks';
import { forecast } from './forecast';
import { init, type State } from './state';
import { step } from './step';

const seeds = (count: number) =>
  Array.from({ length: count }, (_, seed) => seed);
const anySpeed = fc
  .integer({ min: 3, max: 50 })
  .map((tens) => 10 * tens);

function flying(speed: number, changes: Partial<State>): State {
  return { ...init(1, { speed }), serveIn: 0, ...changes };
}

function pilot(state: State): void {
  for (const input of game.autopilot(state))
    game.input(state, input);
  step(state);
}

describe('the ball', () => {
  test('between two walls, is where the unfolded straight line says', () => {
    const heading = { x: 0.96, y: 0.28 };
    const state = flying(500, { ball: { x: 50, y: 40 }, heading });
    for (let tick = 0; tick < 16; tick++) step(state);
    // 153.6 across: 48.5 to the right wall, 97 to the left one, and 8.1 more.
    expect(state.ball.x).toBeCloseTo(1.5 + 8.1, 9);
    expect(state.ball.y).toBeCloseTo(40 + 160 * 0.28, 9);
  });

  test('comes back out of an exact corner', () => {
    const property = fc.property(
      anySpeed,
      fc.integer({ min: 1, max: 20 }),
      (speed, away) => {
        const ball = { x: 1.5 + 0.6 * away, y: 1.5 + 0.8 * away };
        const state = flying(speed, {
          ball,
          heading: { x: -0.6, y: -0.8 },
          bricks: [brickAt(7, 0)],
        });
        while (state.ticks * (speed / 50) < away + 1) step(state);
        expect(state.heading).toEqual({ x: 0.6, y: 0.8 });
      },
    );
    fc.assert(property, { seed: 4, numRuns: 300 });
  });

  test('tunnels at no speed, even far beyond the slider', () => {
    const speed = fc.integer({ min: 30, max: 100_000 });
    const property = fc.property(
      speed,
      fc.integer({ min: 390, max: 880 }),
      (speed, y) => {
        const state = flying(speed, {
          ball: { x: 44, y: y / 10 },
          heading: { x: 0, y: -1 },
        });
        while (state.broken.length === 0) step(state);
        expect(state.broken[0].brick).toEqual(brickAt(3, 5));
        expect(state.trail[0][1]).toEqual({
          x: 44,
          y: expect.closeTo(38.5, 9),
        });
      },
    );
    fc.assert(property, { seed: 4 });
  });

  test('in whole games, keeps its speed, stays steep, and is never inside anything', () => {
    const property = fc.property(
      fc.nat(),
      anySpeed,
      (seed, speed) => {
        const state = init(seed, { speed });
        while (state.serveIn > 0) step(state);
        while (
          state.outcome === null &&
          state.serveIn === 0 &&
          state.ticks < 1500
        ) {
          pilot(state);
          const { ball, heading, bricks, trail } = state;
          if (trail.length === 0) break;
          const legs = trail[0]
            .slice(1)
            .map((p, i) => [
              p.x - trail[0][i].x,
              p.y - trail[0][i].y,
            ]);
          const travelled = legs.reduce(
            (sum, leg) => sum + Math.hypot(...leg),
            0,
          );
          const room = 1.5 - 1e-9;

          if (Math.abs(travelled - speed / 50) > 1e-9) return false;
          if (Math.abs(heading.y) < Math.cos((58 * Math.PI) / 180))
            return false;
          if (Math.min(ball.x, 100 - ball.x, ball.y) < room)
            return false;
          const gaps = bricks.map(({ left, right, top, bottom }) =>
            Math.max(
              left - ball.x,
              ball.x - right,
              top - ball.y,
              ball.y - bottom,
            ),
          );
          if (Math.min(...gaps) < room) return false;
        }
        return state.broken.length > 0;
      },
    );
    fc.assert(property, { seed: 4, numRuns: 15 });
  });

  test('comes down where the forecast says', () => {
    for (const seed of seeds(20)) {
      const state = init(seed, { speed: 300 });
      while (state.serveIn > 0) step(state);
      const landing = forecast(state).at(-1)!;
      state.paddleX = landing.x;
      while (state.returnedAt === null && state.lives === 3)
        step(state);
      expect(state.trail[0]).toContainEqual({
        x: expect.closeTo(landing.x, 6),
        y: expect.closeTo(88.5, 6),
      });
    }
  });
});

describe('the paddle', () => {
  test.each([
    [39.6, -1.486],
    [50, 0],
    [57, 1],
  ])('sends a ball at %d away with a lean of %d', (x, lean) => {
    const state = flying(70, {
      ball: { x, y: 88 },
      heading: { x: 0, y: 1 },
      streak: 5,
    });
    step(state);
    expect(
      Math.abs(state.heading.x / -state.heading.y - lean),
    ).toBeLessThan(0.051);
    expect(state.streak).toBe(0);
  });

  test('cannot pinch the ball against a wall', () => {
    const ball = { x: 1.5, y: 91 };
    const state = flying(30, {
      ball,
      heading: { x: 0, y: 1 },
      paddleX: 13,
    });
    state.held.left = true;
    for (let tick = 0; tick < 30; tick++) step(state);
    expect(state.ball.y).toBeLessThan(85);
    expect(state.paddleX).toBe(9);
  });
});

describe('a game', () => {
  test('left alone, is lost after three balls', () => {
    for (const seed of seeds(30)) {
      const state = init(seed, { speed: 200 });
      while (state.outcome === null && state.ticks < 10_000)
        step(state);
      expect(state).toMatchObject({ outcome: 'lost', lives: 0 });
    }
  });

  test.each([30, 70, 200, 500])(
    'is won by the autopilot at a speed of %i',
    (speed) => {
      for (const seed of seeds(Math.ceil(speed / 20))) {
        const state = init(seed, { speed });
        while (state.outcome === null && state.ticks < 50_000)
          pilot(state);
        expect(state).toMatchObject({
          outcome: 'cleared',
          bricks: [],
        });
      }
    },
  );
});
