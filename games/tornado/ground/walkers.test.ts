import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { replay } from '@/lib/engine/replay';
import { findFlaw } from '@/lib/engine/plain-data';
import { blockAt } from './blocks';
import { speedOf } from './body';
import { hurt } from './damage';
import ground from './index';
import { GROUND, INITIAL, MODES, RANGES } from './settings';
import { windOnYou } from './step';
import { tornadoesOf } from './storm';
import { play, start } from './testing';
import { createWalker, push } from './walker';

const between = (min: number, max: number) =>
  fc.double({ min, max, noNaN: true });
const anyWind = fc.record({
  x: between(-90, 90),
  y: between(-90, 90),
  z: between(-60, 60),
});
const seeded = { seed: 5 };
const FAR = { x: -100, y: -100 };

describe('reach', () => {
  test('a walker feels the storm out to 8 radii, and no farther', () => {
    const windAt = (radii: number) =>
      windOnYou(
        start({ peakWind: 29 }, { x: 8 - 6 * radii, y: 0 }),
      );
    expect(windAt(7.9)).toBeGreaterThan(0);
    expect(windAt(8)).toBe(0);
  });

  test('an EF5 moves a walker who is far beyond the 2.6 radii in which blocks break', () => {
    const state = play(
      start({ peakWind: 90, mode: 1 }, { x: 8, y: -6 * 32.8 }),
      1,
    );
    expect(
      Math.hypot(state.walkers[0].vx, state.walkers[0].vy),
    ).toBeGreaterThan(0.5);
  });
});

describe('the push', () => {
  test('closes 28% of the gap in the peak wind, and 14% in half of it', () => {
    for (const [speed, share] of [
      [50, 0.28],
      [25, 0.14],
      [80, 0.28],
    ]) {
      const walker = createWalker('you', 0, 0);
      push(walker, { x: speed, y: 0, z: 0 }, 50, 1 / 20);
      expect(walker.vx).toBeCloseTo(share * speed, 10);
    }
  });

  test('never outruns the wind, and is the same for any length of tick', () => {
    fc.assert(
      fc.property(
        anyWind,
        between(29, 100),
        fc.integer({ min: 1, max: 200 }),
        (wind, peak, n) => {
          const [stepped, once] = [
            createWalker('you', 0, 0),
            createWalker('you', 0, 0),
          ];
          for (let tick = 0; tick < n; tick++) {
            push(stepped, wind, peak, 1 / 20);
            const speed = Math.hypot(
              stepped.vx,
              stepped.vy,
              stepped.vz,
            );
            expect(speed).toBeLessThanOrEqual(speedOf(wind) + 1e-9);
          }
          push(once, wind, peak, n / 20);
          expect(stepped.vx).toBeCloseTo(once.vx, 8);
        },
      ),
      seeded,
    );
  });

  test('needs 8 m/s, however light the walker', () => {
    const hen = createWalker('hen', 0, 0, 1);
    push(hen, { x: 7.99, y: 0, z: 0 }, 29, 1 / 20);
    expect(hen).toMatchObject({ vx: 0, carried: false });
    push(hen, { x: 8, y: 0, z: 0 }, 29, 1 / 20);
    expect(hen.vx).toBeGreaterThan(0);
  });

  test("under a walker's own threshold, it presses down and never lifts", () => {
    fc.assert(
      fc.property(anyWind, between(8, 120), (wind, threshold) => {
        const walker = createWalker('you', 0, 0, threshold);
        push(walker, wind, 50, 1 / 20);
        const speed = speedOf(wind);
        expect(walker.vz > 1e-9).toBe(
          speed >= threshold && walker.vz > 1e-9,
        );
        if (speed >= threshold && wind.z > 0.1)
          expect(walker.vz).toBeGreaterThan(0);
        if (speed >= 8 && wind.z < -0.1)
          expect(walker.vz).toBeLessThan(0);
      }),
      seeded,
    );
  });

  test('carries from 18 m/s until under 13.5', () => {
    const walker = createWalker('you', 0, 0);
    const carried = [17.9, 18, 14, 13.5, 13.4, 17.9].map((z) => {
      push(walker, { x: 0, y: 0, z }, 29, 1 / 20);
      return walker.carried;
    });
    expect(carried).toEqual([
      false,
      true,
      true,
      true,
      false,
      false,
    ]);
  });
});

describe('walking', () => {
  function run(mode: number, x: number) {
    const state = start({ mode, travelX: 0 }, FAR);
    Object.assign(state.walkers[0], { x, y: 0 });
    ground.input(state, { button: 'up', down: true });
    return play(state, 40).walkers[0];
  }

  test('covers 7 m a second on the road', () => {
    expect(run(0, 8)).toMatchObject({
      x: 8,
      y: expect.closeTo(14),
      z: GROUND + 1,
    });
  });

  test('stops at the tower, unless the walker is a spectator', () => {
    expect(run(0, 19).y).toBeLessThan(7.5);
    expect(run(0, 19).y).toBeGreaterThan(7);
    expect(run(2, 19).y).toBeCloseTo(14);
  });

  test('a walker dropped over the tower lands on it', () => {
    const state = start({ travelX: 0 }, FAR);
    Object.assign(state.walkers[0], {
      x: 19,
      y: 10,
      z: GROUND + 80,
    });
    expect(play(state, 100).walkers[0].z).toBe(GROUND + 36 + 1);
    expect(
      blockAt(state.village, { x: 19, y: 10, level: 35 }),
    ).toBe('tile');
  });
});

describe('damage', () => {
  function struck(mode: number, speed: number, health = 100) {
    const state = start({ mode });
    const { x, y, z } = state.walkers[0];
    state.health = health;
    state.pieces = [
      { x: x + 1, y, z, vx: -30, vy: 0, vz: 0, material: 'brick' },
    ];
    hurt(state, speed);
    return state;
  }

  test('a block hurts once, by how fast it comes', () => {
    expect(struck(0, 8)).toMatchObject({
      health: 70,
      pieces: [],
      outcome: null,
    });
  });

  test('wind and debris each have their own ending', () => {
    expect(struck(0, 8, 10).outcome).toBe('debris');
    expect(struck(0, 60, 1).outcome).toBe('wind');
  });

  test('neither acts under 8 m/s', () => {
    expect(struck(0, 7.99).health).toBe(100);
  });

  test.each(['creative', 'spectator'] as const)(
    '%s mode is immune to both',
    (name) => {
      const mode = MODES.indexOf(name);
      expect(struck(mode, 90).health).toBe(100);
      const state = play(start({ mode, peakWind: 90 }), 700);
      expect(state).toMatchObject({ health: 100, outcome: null });
      expect(state.walkers[0].x === 8).toBe(name === 'spectator');
    },
  );

  test.each([1, 2, 3])(
    'standing still is fatal, and the autopilot survives (seed %i)',
    (seed) => {
      expect(
        play(ground.init(seed, { ...INITIAL }), 800).outcome,
      ).toMatch(/^(wind|debris)$/);
      const state = ground.init(seed, { ...INITIAL });
      while (!state.outcome) {
        for (const input of ground.autopilot(state))
          ground.input(state, input);
        ground.step(state);
      }
      expect(state.outcome).toBe('safe');
    },
  );
});

describe('the state', () => {
  test('a setting reaches every tornado at once', () => {
    const state = play(start({ tornadoes: 4, mode: 2 }), 3);
    state.settings.coreRadiusAtEf0 = 10;
    state.settings.peakWind = 29;
    expect(tornadoesOf(state).map(({ radius }) => radius)).toEqual([
      10, 10, 10, 10,
    ]);
    expect(play(state, 1).cursor.disc.radius).toBe(26);
  });

  test('stays small, finite and above ground under any settings, and replays exactly', () => {
    const anySettings = fc.record(
      Object.fromEntries(
        Object.entries(RANGES).map(([name, { min, max, step }]) => [
          name,
          fc
            .integer({
              min: 0,
              max: Math.round((max - min) / step),
            })
            .map((n) => min + n * step),
        ]),
      ),
    );
    fc.assert(
      fc.property(anySettings, fc.integer(), (settings, seed) => {
        const first = {
          tick: 0,
          state: start(settings, { x: -10, y: 0 }, seed),
        };
        const events = [
          { tick: 3, button: 'left', down: true } as const,
        ];
        const { state } = replay(ground, first, events, 120);
        expect(findFlaw(state)).toBeNull();
        expect(JSON.stringify(state).length).toBeLessThan(40_000);
        for (const { z } of [...state.walkers, ...state.pieces]) {
          expect(z).toBeGreaterThan(GROUND + 0.499);
        }
        expect(
          replay(ground, replay(ground, first, events, 60), [], 120)
            .state,
        ).toEqual(state);
      }),
      { ...seeded, numRuns: 25 },
    );
  });
});
