import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Settings } from '@/lib/engine/game';
import { findFlaw } from '@/lib/engine/plain-data';
import { createRandom, randomBetween } from '@/lib/engine/random';
import { replay } from '@/lib/engine/replay';
import { type GameEvent } from '@/lib/engine/event-log';
import { advanceGame, startGame } from '@/lib/engine/testing';
import lander from '.';
import { hud, type Instruments } from './hud';
import { clamp } from './maths';
import type { State } from './state';
import { dailySeed } from './variants/daily';
import { WORLDS } from './variants/worlds';

const range = (count: number) =>
  Array.from({ length: count }, (_, i) => i);
const start = (seed: number, settings: Settings = WORLDS.moon) =>
  lander.init(seed, settings);

function autoland(state: State) {
  const events: GameEvent[] = [];
  let tick = 0;
  for (; !state.outcome && tick < 20_000; tick++) {
    for (const input of lander.autopilot(state)) {
      lander.input(state, input);
      events.push({ ...input, tick });
    }
    lander.step(state);
  }
  return {
    state,
    events,
    tick,
    landed: state.outcome === 'landed',
  };
}

describe('the autopilot', () => {
  it.each([
    ['moon', 1000],
    ['mars', 100],
    ['earth', 100],
    ['windy', 100],
  ] as const)(
    'lands 99 times in 100: %s, %d seeds',
    (world, seeds) => {
      const landings = range(seeds).filter(
        (seed) => autoland(start(seed, WORLDS[world])).landed,
      );
      expect(landings.length / seeds).toBeGreaterThanOrEqual(0.99);
    },
  );

  it('rescues a flight handed over in mid-air', () => {
    const speed = fc.integer({ min: -6, max: 6 });
    const handOver = fc.record({
      x: fc.integer({ min: -400, max: 400 }),
      y: fc.integer({ min: -50, max: 45 }),
      vx: speed,
      vy: speed,
      angle: fc.integer({ min: -30, max: 30 }).map((n) => 3 * n),
    });
    fc.assert(
      fc.property(fc.integer(), handOver, (seed, flight) => {
        expect(autoland({ ...start(seed), ...flight }).landed).toBe(
          true,
        );
      }),
    );
  });

  it('presses buttons at a human rate', () => {
    const { events, tick } = autoland(start(1));
    const presses = events.filter(
      (event) => 'down' in event && event.down,
    );
    expect(presses.length / (tick / 120)).toBeLessThan(3);
  });

  it('flies by its inputs alone, so they replay to the same landing', () => {
    const { state, events, tick } = autoland(start(2));
    expect(
      replay(
        lander,
        { tick: 0, state: start(2) },
        events,
        Infinity,
      ),
    ).toEqual({ tick, state });
    expect(findFlaw(state)).toBeNull();
  });
});

describe('a flight', () => {
  function flyAt(hertz: number) {
    const options = { time: 1000 / hertz, autopilot: true };
    let moment = startGame(lander, { seed: 5 });
    while (lander.outcome(moment.state) === null) {
      ({ moment } = advanceGame(lander, moment, options));
    }
    return { tick: moment.tick, state: moment.state };
  }

  it.each([30, 60, 120, 144, 165])(
    'is bit-identical at %d Hz',
    (hertz) => {
      const { tick, state } = autoland(start(5));
      expect(flyAt(hertz)).toEqual({ tick, state });
    },
  );

  it('keeps the daily terrain whatever the seed of the run', () => {
    expect(start(1, { ...WORLDS.moon, day: 3499 }).terrain).toEqual(
      start(3499).terrain,
    );
  });

  it('has one daily seed from midnight to midnight UTC', () => {
    const seedAt = (time: string) => dailySeed(Date.parse(time));
    expect(seedAt('1979-08-01T00:00:00Z')).toBe(
      seedAt('1979-08-01T23:59:59Z'),
    );
    expect(seedAt('1979-08-01T23:59:59Z')).not.toBe(
      seedAt('1979-08-02T00:00:00Z'),
    );
  });
});

describe('a clumsy pilot', () => {
  /**
   * Follows rules of thumb, on readings that are 300 ms old and up to a fifth out. Looks every 150
   * to 350 ms, taps rather than aims, and is distracted one time in ten.
   */
  function lands(seed: number): boolean {
    const state = start(seed);
    const random = createRandom(-seed);
    const roughly = (value: number) =>
      value * randomBetween(random, 0.8, 1.2);
    const seen: Instruments[] = [];
    let nextLook = 0;
    let tapEnds = 0;

    for (let tick = 0; !state.outcome; tick++) {
      seen.push(hud(state));
      if (tick >= tapEnds)
        state.held.left = state.held.right = false;
      if (tick >= nextLook) {
        nextLook = tick + randomBetween(random, 18, 42);
        if (randomBetween(random, 0, 1) > 0.1) {
          const {
            altitude,
            verticalSpeed,
            horizontalSpeed,
            tilt,
            padDistance,
            padSide,
          } = seen[Math.max(0, tick - 36)];
          const way = padSide === 'left' ? -1 : 1;
          const drift =
            padDistance < 6
              ? 0
              : way * Math.min(3, roughly(padDistance) / 7);
          const lean =
            altitude < 4
              ? 0
              : clamp(10 * (drift - horizontalSpeed), -20, 20);
          const turn = lean - roughly((tilt * 180) / Math.PI);
          state.held.up =
            roughly(verticalSpeed) > 1.5 + roughly(altitude) / 9;
          state.held.left = turn < -4;
          state.held.right = turn > 4;
          tapEnds = tick + randomBetween(random, 8, 16);
        }
      }
      lander.step(state);
    }
    return state.outcome === 'landed';
  }

  it('lands on at least four tries in five', () => {
    const landings = range(300).filter(lands);
    expect(landings.length).toBeGreaterThanOrEqual(240);
  });
});
