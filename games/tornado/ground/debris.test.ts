import fc from 'fast-check';
import { expect, test } from 'vitest';
import { windAt } from '../field/wind';
import type { Body } from './body';
import { FLOOR, fly } from './debris';
import { moveDust } from './dust/batch';
import { FLOATS } from './dust/layout';
import { MATERIALS } from './materials';
import { tornadoesOf } from './storm';
import { play, raiseDust, start } from './testing';

const AIRBORNE: Body = { x: 0, y: 0, z: 9000, vx: 0, vy: 0, vz: 0 };
const STILL = { x: 0, y: 0, z: 0 };

test('one step matches the formula, worked by hand', () => {
  // k = 9.81 × 50 × 0.05 / 10² = 0.24525
  const { vx, vy, vz, x } = fly(
    AIRBORNE,
    { x: 30, y: 40, z: 0 },
    10,
    0.05,
  );
  const expected = [5.90845, 7.87794, -0.3939, 0.29542];
  expect([vx, vy, vz, x]).toEqual(
    expected.map((value) => expect.closeTo(value, 4)),
  );
});

test('in still air a piece falls as T tanh(gt/T), and ends at its terminal speed', () => {
  let piece = AIRBORNE;
  for (let step = 0; step < 1000; step++)
    piece = fly(piece, STILL, 15, 0.001);
  expect(-piece.vz).toBeCloseTo(15 * Math.tanh(9.81 / 15), 1);
  for (let step = 0; step < 600; step++)
    piece = fly(piece, STILL, 15, 0.05);
  expect(-piece.vz).toBeCloseTo(15, 6);
});

test('drag never overshoots, however light the piece or long the step', () => {
  const between = (min: number, max: number) =>
    fc.double({ min, max, noNaN: true });
  fc.assert(
    fc.property(
      between(-150, 150),
      between(-150, 150),
      between(0.01, 40),
      between(0.001, 1),
      (vx, x, speed, dt) => {
        const next = fly(
          { ...AIRBORNE, vx },
          { x, y: 0, z: 0 },
          speed,
          dt,
        ).vx;
        expect(next).toBeGreaterThanOrEqual(Math.min(vx, x) - 1e-9);
        expect(next).toBeLessThanOrEqual(Math.max(vx, x) + 1e-9);
      },
    ),
    { seed: 5 },
  );
});

test.each([29, 38, 61, 90])(
  'a plank at rest lifts with the corner flow alone, at %i m/s',
  (peakWind) => {
    function highest(corner: number): number {
      const [tornado] = tornadoesOf(
        start({ peakWind, corner, turbulence: 0, travelX: 0 }),
      );
      let piece: Body = {
        ...AIRBORNE,
        x: tornado.radius,
        z: FLOOR,
      };
      let top = FLOOR;
      for (let tick = 0; tick < 200; tick++) {
        const wind = windAt(tornado, piece.x, piece.y, piece.z);
        piece = fly(
          piece,
          wind,
          MATERIALS.wood.terminalSpeed,
          1 / 20,
        );
        top = Math.max(top, piece.z);
      }
      return top - FLOOR;
    }
    expect(highest(1)).toBeGreaterThan(1);
    expect(highest(0)).toBeCloseTo(0, 9);
  },
);

test('dust at rest rises with the corner flow, and stays down without it', () => {
  const calm = { turbulence: 0, travelX: 0, dustSpeed: 5 };
  expect(raiseDust(start(calm)).aloft).toBeGreaterThan(0.5);
  expect(
    raiseDust(start({ ...calm, corner: 0 })).highest,
  ).toBeLessThan(0.01);
});

test('a block in the state and a piece of dust fly alike', () => {
  const state = start(
    { mode: 2, dustSpeed: MATERIALS.leaf.terminalSpeed },
    { x: -90, y: -90 },
  );
  const body = { x: -80, y: -88, z: 104, vx: 1, vy: 2, vz: 3 };
  state.pieces = [{ ...body, material: 'leaf' }];
  const [{ x, y, z, vx, vy, vz }] = play(state, 1).pieces;
  const flight = {
    weather: state,
    steps: 1,
    dt: 1 / 20,
    shift: STILL,
  };
  const dust = Float32Array.of(...Object.values(body), 5, 0);
  const { pieces } = moveDust({
    pieces: dust,
    lane: 0,
    lanes: 1,
    flight,
  });
  const expected = [x, y, z, vx, vy, vz].map((value) =>
    expect.closeTo(value, 4),
  );
  expect([...pieces.subarray(0, 6)]).toEqual(expected);
});

test('dust is shared among the tornadoes, and drawn where the camera sees it', () => {
  const state = start({ tornadoes: 2 });
  const flight = {
    weather: state,
    steps: 1,
    dt: 1e-3,
    shift: STILL,
  };
  const lens = {
    left: 300,
    top: 100,
    scale: 4,
    width: 600,
    height: 400,
  };
  const batch = {
    pieces: new Float32Array(50 * FLOATS),
    lane: 0,
    lanes: 1,
    flight,
    lens,
  };
  const { pieces, dots } = moveDust(batch);
  dots.forEach((dot, n) => {
    const home = tornadoesOf(state)[n % 2];
    const [x, y, z] = pieces.subarray(n * FLOATS);
    expect(
      Math.hypot(x - home.x, y - home.y) / home.radius,
    ).toBeLessThan(2.61);
    const zoom = (4 * 115) / (115 + y);
    const pixel =
      Math.floor(100 + (148 - z) * zoom) * 600 +
      Math.floor(300 + x * zoom);
    expect(dot >>> 10).toBe(pixel);
  });
});
