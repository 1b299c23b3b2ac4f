import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { initialSettings, type Settings } from '@/lib/engine/game';
import lander from '.';
import { cos, sin, toRadians } from './angle';
import { applyGravity } from './gravity';
import { SPACING, WIDTH, groundAt, padCentre } from './ground';
import { REACH, altitude, clearance } from './hull';
import { hud } from './hud';
import { checkLanding } from './landing';
import { scenes } from './scenes';
import type { State } from './state';
import { steer } from './steer';

const DT = 1 / 120;
const WEIGHTLESS = { gravity: 0 };
const seeds = fc.integer();
const between = (min: number, max: number) =>
  fc.double({ min, max, noNaN: true });

function start(
  changes: Partial<State> = {},
  settings: Settings = {},
  seed = 1,
): State {
  const state = lander.init(seed, {
    ...initialSettings(lander),
    ...settings,
  });
  scenes.fall(state);
  return Object.assign(state, changes);
}

function run(state: State, ticks: number): State {
  for (let tick = 0; tick < ticks; tick++) lander.step(state);
  return state;
}

// #region fall
it('falls 81.0675 m in 10 s, and reaches 16.2 m/s', () => {
  const state = start();
  const top = state.y;

  for (let i = 0; i < 1200; i++) lander.step(state);

  expect(state.y - top).toBeCloseTo(81.0675, 8);
  expect(state.vy).toBeCloseTo(16.2, 8);
});
// #endregion

describe('falling', () => {
  it('has a gravity rule that changes the vertical speed and nothing else', () => {
    const state = start();
    applyGravity(state, 2);
    expect(state).toEqual(start({ vy: 3.24 }));
  });

  it('feels a change of setting at the next step', () => {
    const state = run(start(), 120);
    Object.assign(state.settings, { gravity: 0.5, wind: 0.3 });
    run(state, 120);
    expect(state.vy).toBeCloseTo(2.12, 9);
    expect(state.vx).toBeCloseTo(0.3, 9);
  });

  /** From rest at 100 m, burns from `height` until the craft stops or touches. */
  function burnFrom(height: number) {
    const state = start();
    while (hud(state).altitude > height) lander.step(state);
    const speed = state.vy;
    state.held.up = true;
    while (state.vy > 0 && !state.outcome) lander.step(state);
    return { state, speed, seconds: 20 - state.fuel };
  }

  it('stops at the ground after a 5.83 s burn from 40.5 m, at 13.88 m/s', () => {
    // One step covers 0.12 m at that speed, so the burn starts up to that much early.
    const { state, speed, seconds } = burnFrom(40.62);
    expect(speed).toBeCloseTo(13.88, 1);
    expect(seconds).toBeCloseTo(5.83, 1);
    expect(state.outcome).toBeNull();
    expect(hud(state).altitude).toBeLessThan(0.3);
  });

  it('lands from a burn at 39.6 m, and crashes from one at 39 m', () => {
    expect(burnFrom(39.6).state.outcome).toBe('landed');
    expect(burnFrom(39).state.outcome).toBe('crashed');
  });
});

describe('the engine', () => {
  it.each([
    [0, 0, -4],
    [30, 2, -2 * Math.sqrt(3)],
    [-90, -4, 0],
    [180, 0, 4],
    [390, 2, -2 * Math.sqrt(3)],
  ])('at %d° gives (%d, %d) m/s in a second', (angle, vx, vy) => {
    const state = run(
      start({ angle, held: { up: true } }, WEIGHTLESS),
      120,
    );
    expect(state.vx).toBeCloseTo(vx, 6);
    expect(state.vy).toBeCloseTo(vy, 6);
    expect(state.fuel).toBeCloseTo(19, 9);
  });

  it('gives exactly the speed that its fuel is worth, last drop included', () => {
    fc.assert(
      fc.property(between(0, 0.5), (fuel) => {
        const state = run(
          start({ fuel, held: { up: true } }, WEIGHTLESS),
          120,
        );
        expect(state.vy).toBeCloseTo(-4 * fuel, 10);
        expect(state.fuel).toBe(0);
        expect(hud(state).burning).toBe(false);
      }),
    );
  });
});

describe('angles', () => {
  const grid = Array.from(
    { length: 961 },
    (_, i) => -180 + 0.375 * i,
  );

  it('stay on a grid of 0.375°, however long the craft spins', () => {
    const state = start({ held: { left: true } });
    for (let tick = 0; tick < 72_000; tick++) steer(state, DT);
    expect(state.angle).toBe(-27_000);
    expect(sin(-27_000 + 30)).toBe(0.5);
    expect(cos(-27_000 + 60)).toBe(0.5);
  });

  it('give the same 32-bit sine and cosine when an engine is a thousand last bits out', () => {
    const exact = grid
      .map(toRadians)
      .flatMap((angle) => [Math.sin(angle), Math.cos(angle)]);
    const error = 1000 * Number.EPSILON;
    const fragile = exact.filter(
      (v) =>
        Math.fround(v * (1 - error)) !==
        Math.fround(v * (1 + error)),
    );
    expect(fragile).toEqual([]);
  });
});

describe('contact', () => {
  /** Touches the wide pad, `x` metres from its centre, in one weightless step. */
  function touch({ x = 0, vx = 0, vy = 1, angle = 0 }) {
    const state = start({ vx, vy, angle }, WEIGHTLESS);
    state.x += x;
    state.y += clearance(state.terrain, state) - 1e-6;
    lander.step(state);
    const failed = Object.entries(checkLanding(state)).filter(
      ([, holds]) => !holds,
    );
    return [state.outcome, ...failed.map(([name]) => name)];
  }

  // The pad is 30 m wide and the feet are 8 m apart.
  it.each([
    { x: 11 },
    { x: -11 },
    { vy: 3 },
    { vx: 1.2 },
    { vx: -1.2 },
    { angle: 6 },
    { angle: -6 },
    { angle: 360 },
    { angle: -726 },
    { vy: 3, vx: -1.2, angle: 6 },
  ])('is a landing at %o', (approach) => {
    expect(touch(approach)).toEqual(['landed']);
  });

  it.each([
    ['pad', { x: 11.001 }],
    ['pad', { x: -11.001 }],
    ['vertical', { vy: 3.001 }],
    ['horizontal', { vx: 1.201 }],
    ['horizontal', { vx: -1.201 }],
    ['tilt', { angle: 6.001 }],
    ['tilt', { angle: -6.001 }],
    ['tilt', { angle: 366.375 }],
    ['tilt', { angle: 180 }],
  ])('fails on %s alone at %o', (condition, approach) => {
    expect(touch(approach)).toEqual(['crashed', condition]);
  });

  it('finds the pad again one lap away, on either side', () => {
    expect(touch({ x: WIDTH })).toEqual(['landed']);
    expect(touch({ x: -3 * WIDTH })).toEqual(['landed']);
  });

  it('freezes the state, with the speed that the verdict reports', () => {
    const state = start();
    scenes.drop(state);
    const ended = structuredClone(run(state, 600));
    expect(hud(ended).verticalSpeed).toBeCloseTo(
      Math.sqrt(2 * 1.62 * 5.2),
      1,
    );
    expect(hud(ended).altitude).toBeCloseTo(0, 9);
    expect(run(state, 10)).toEqual(ended);
  });

  /** Level ground at 140, with one spike 20 m high at x = 96. */
  function spiked(changes: Partial<State>): State {
    const state = start(changes, WEIGHTLESS);
    state.terrain.ground.fill(140)[96 / SPACING] = 120;
    return state;
  }

  it('is made by a peak that comes up between the legs', () => {
    const state = run(spiked({ x: 97, y: 110, vy: 2 }), 1200);
    expect(state.outcome).toBe('crashed');
    expect(state.y).toBeCloseTo(120 - 2.325, 6);
    expect(altitude(state.terrain, state)).toBeGreaterThan(15);
  });

  it('never jumps a peak, at any speed and from either side', () => {
    const flights = fc.tuple(
      between(2, 12),
      fc.constantFrom(-1, 1),
      between(119, 130),
    );
    fc.assert(
      fc.property(flights, ([power, way, y]) => {
        const state = run(
          spiked({ x: 96 - 50 * way, y, vx: way * 10 ** power }),
          120,
        );
        expect(state.outcome).toBe('crashed');
        expect(Math.abs(state.x - 96)).toBeLessThan(
          REACH + SPACING,
        );
      }),
    );
  });

  it('ends on the surface, at any speed, heading and angle', () => {
    const flights = fc.tuple(
      seeds,
      between(2, 12),
      between(-3, 3),
      between(-180, 180),
    );
    fc.assert(
      fc.property(flights, ([seed, power, slant, angle]) => {
        const vy = 10 ** power;
        const state = run(
          start({ y: 20, vy, vx: vy * slant, angle }, {}, seed),
          240,
        );
        expect(state.outcome).toBe('crashed');
        expect(clearance(state.terrain, state)).toBeCloseTo(0, 6);
        expect(state.y).toBeLessThan(
          groundAt(state.terrain, state.x),
        );
      }),
    );
  });

  it.each([Infinity, NaN])(
    'returns when an edit makes a speed %d',
    (speed) => {
      expect(run(start({ vy: speed }), 2).outcome).toBeNull();
      expect(run(start({ vx: speed }), 2).outcome).toBeNull();
    },
  );

  it('lets a craft leave the ground at any speed', () => {
    const state = start({ vy: -1e12 });
    state.y += 99;
    expect(run(state, 2).outcome).toBeNull();
  });
});

describe('terrain', () => {
  const terrainOf = (seed: number) => start({}, {}, seed).terrain;

  it('depends on the seed alone', () => {
    expect(terrainOf(7)).toEqual(terrainOf(7));
    expect(terrainOf(7)).not.toEqual(terrainOf(8));
  });

  it('has level pads of 30 and 15 m, and stays in the picture', () => {
    fc.assert(
      fc.property(seeds, between(0, 1), (seed, share) => {
        const terrain = terrainOf(seed);
        expect(
          terrain.pads.map(({ left, right }) => right - left),
        ).toEqual([30, 15]);
        for (const { left, right, y } of terrain.pads) {
          expect(
            groundAt(terrain, left + share * (right - left)),
          ).toBe(y);
        }
        expect(terrain.ground).toHaveLength(64);
        expect(Math.min(...terrain.ground)).toBeGreaterThan(75);
        expect(Math.max(...terrain.ground)).toBeLessThan(160);
      }),
      { numRuns: 1000 },
    );
  });

  it('has a narrow pad that can be reached from the start, too', () => {
    fc.assert(
      fc.property(seeds, (seed) => {
        const state = lander.init(seed, initialSettings(lander));
        state.terrain.pads.shift();
        while (!state.outcome) {
          for (const input of lander.autopilot(state))
            lander.input(state, input);
          lander.step(state);
        }
        expect(state.outcome).toBe('landed');
        expect(
          Math.abs(state.x - padCentre(state.terrain.pads[0])),
        ).toBeLessThan(3.6);
      }),
    );
  });
});
