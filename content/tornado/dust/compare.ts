// Runs the shipped code on both processors, for the lesson's Compare button and for the benchmarks.

import { createRandom, randomBetween } from '@/lib/engine/random';
import { REACH } from '@/games/tornado/field/edge';
import { EF_WINDS } from '@/games/tornado/field/settings';
import { windAt } from '@/games/tornado/field/wind';
import { moveDust } from '@/games/tornado/ground/dust/batch';
import { FLOATS, LIFE } from '@/games/tornado/ground/dust/layout';
import { INITIAL, type GroundSettings } from '@/games/tornado/ground/settings';
import { later, tornadoesOf, type Weather } from '@/games/tornado/ground/storm';
import { flightOf, gathering } from './flight';
import type { Gpu } from './gpu';
import { Pool, type Lane } from './pool';

export const COUNTS = [1000, 10_000, 100_000, 1_000_000];
/** Both processors must give each wind to within this share of the peak wind. */
export const TOLERANCE = 1e-4;

const FRAME = 1 / 60;
const SAMPLES = 4000;
const FOLLOWED = 1000;
const FLIGHT_SECONDS = 10;

export function stillWeather(settings: Partial<GroundSettings> = {}, phase = 0): Weather {
  return { settings: { ...INITIAL, travelX: 0, ...settings }, storm: { x: 0, y: 0, phase } };
}

/** `count` pieces that are already in the air: a small cloud, repeated. */
export function cloudOf(weather: Weather, count: number): Float32Array {
  const pieces = new Float32Array(FLOATS * count);
  const some = pieces.subarray(0, FLOATS * FOLLOWED);
  moveDust({ pieces: some, lane: 0, lanes: 1, flight: gathering(weather) });
  for (let at = some.length; at < pieces.length; at += some.length) {
    pieces.copyWithin(at, 0, some.length);
  }
  return pieces;
}

/** Steps a second. `run` is asked for more and more passes, until they can be timed well. */
async function timePasses(count: number, run: (passes: number) => Promise<unknown>) {
  await run(1);
  for (let passes = 1; ; passes *= 2) {
    const startMs = performance.now();
    await run(passes);
    const elapsedMs = performance.now() - startMs;
    if (elapsedMs > 150 || passes >= 4096) return (1000 * count * passes) / elapsedMs;
  }
}

/** Each pass is one step of every piece, sent to the workers and back as in the game. */
export function cpuSpeed(lanes: Lane[], weather: Weather, count: number): Promise<number> {
  const pool = new Pool();
  const share = cloudOf(weather, Math.ceil(count / lanes.length));
  pool.shares = lanes.map(() => share.slice());
  return timePasses(count, async (passes) => {
    for (let n = 0; n < passes; n++) await pool.move(lanes, count, flightOf(weather, 1, FRAME));
  });
}

/** Each pass reads and writes every piece once. */
export function gpuSpeed(gpu: Gpu, weather: Weather, count: number): Promise<number> {
  gpu.write(cloudOf(weather, count));
  return timePasses(count, (passes) => {
    gpu.move(count, flightOf(weather, 1, FRAME), passes);
    return gpu.finish();
  });
}

/** How far apart two vectors are, which start at `at` in each array. */
function gap(first: ArrayLike<number>, second: ArrayLike<number>, at: number): number {
  return Math.hypot(...[0, 1, 2].map((axis) => first[at + axis] - second[at + axis]));
}

/** The largest difference in the wind, as a share of the peak, over points all through each rating. */
export async function windDifference(gpu: Gpu): Promise<{ worst: number; samples: number }> {
  const random = createRandom(1);
  const upTo = (most: number) => randomBetween(random, 0, most);
  let worst = 0;
  for (const peakWind of EF_WINDS) {
    const weather = stillWeather({ peakWind, travelX: 5, travelY: -8 }, upTo(60));
    const [tornado] = tornadoesOf(weather);
    const points = new Float32Array(FLOATS * SAMPLES);
    const expected = new Float64Array(points.length);
    // The first point is on the axis. Squares put most of the others where the field is busiest.
    for (let at = 0; at < points.length; at += FLOATS) {
      const distance = at && upTo(1.02) ** 2 * REACH * tornado.radius;
      const [angle, above] = [upTo(2 * Math.PI), upTo(1.11) ** 2 * tornado.column];
      points.set(
        [distance * Math.cos(angle), distance * Math.sin(angle), tornado.ground + above],
        at,
      );
      const { x, y, z } = windAt(tornado, points[at], points[at + 1], points[at + 2]);
      expected.set([x, y, z], at + 3);
    }
    gpu.write(points);
    gpu.sample(flightOf(weather, 0, 0));
    const winds = await gpu.read();
    for (let at = 3; at < winds.length; at += FLOATS) {
      worst = Math.max(worst, gap(winds, expected, at) / peakWind);
    }
  }
  return { worst, samples: SAMPLES * EF_WINDS.length };
}

/** In metres, between the same piece on each processor. */
export interface Drift {
  seconds: number;
  median: number;
  worst: number;
}

/** Flies the same pieces on both, and measures them apart every half second. */
export async function driftInFlight(gpu: Gpu, lanes: Lane[]): Promise<Drift[]> {
  let weather = stillWeather();
  const start = cloudOf(weather, FOLLOWED);
  for (let at = LIFE; at < start.length; at += FLOATS) start[at] = 2 * FLIGHT_SECONDS;
  const pool = new Pool();
  gpu.write(start);
  pool.shares = [start];

  const drifts: Drift[] = [];
  for (let seconds = 0.5; seconds <= FLIGHT_SECONDS; seconds += 0.5) {
    for (let tenth = 0; tenth < 5; tenth++) {
      weather = later(weather, 0.1);
      const flight = flightOf(weather, 6, FRAME);
      gpu.move(FOLLOWED, flight);
      await pool.move(lanes.slice(0, 1), FOLLOWED, flight);
    }
    const onGpu = await gpu.read();
    const gaps = Float64Array.from({ length: FOLLOWED }, (_, n) =>
      gap(onGpu, pool.shares[0], n * FLOATS),
    ).sort();
    drifts.push({ seconds, median: gaps[FOLLOWED / 2], worst: gaps[FOLLOWED - 1] });
  }
  return drifts;
}
