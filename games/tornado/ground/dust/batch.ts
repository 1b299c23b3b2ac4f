import { totalWind } from '../../field/sum';
import type { Tornado } from '../../field/tornado';
import type { Body } from '../body';
import { fly } from '../debris';
import { SOUND } from '../settings';
import { tornadoesOf, type Weather } from '../storm';
import { toDots, type Lens } from './dots';
import { lifetime, scatter, terminalSpeed } from './grain';
import { FLOATS, GRAIN, LIFE } from './layout';

/** What either processor is asked to do to every piece. */
export interface Flight {
  weather: Weather;
  steps: number;
  /** The length of each step, in seconds. */
  dt: number;
  /** Carries the dust along first, when the storm has jumped. */
  shift: { x: number; y: number };
}

/** One worker's share: every `lanes`-th piece, from number `lane`. */
export interface Batch {
  pieces: Float32Array;
  lane: number;
  lanes: number;
  flight: Flight;
  /** Without one, nothing is drawn. */
  lens?: Lens;
}

export interface Moved {
  pieces: Float32Array;
  dots: Uint32Array;
  /** How many pieces went faster than sound: none, unless the drag is wrong. */
  runaways: number;
}

/** 2³² divided by the golden ratio, which spreads grains evenly. */
export const GOLDEN = 2654435769;

function grainOf(index: number): number {
  return (Math.imul(index, GOLDEN) >>> 8) / 2 ** 24;
}

export function moveDust(batch: Batch): Moved {
  const { pieces, flight, lens } = batch;
  const { x, y } = flight.shift;
  const tornadoes = tornadoesOf(flight.weather);
  for (let at = 0; (x || y) && at < pieces.length; at += FLOATS) {
    pieces[at] += x;
    pieces[at + 1] += y;
  }
  let runaways = 0;
  for (let step = 0; step < flight.steps; step++) {
    runaways = stepAll(batch, tornadoes);
  }
  const dots = lens
    ? toDots(batch, tornadoes, lens)
    : new Uint32Array();
  return { pieces, dots, runaways };
}

function stepAll(batch: Batch, tornadoes: Tornado[]): number {
  const { pieces, lane, lanes } = batch;
  const { dt, weather } = batch.flight;
  const { dustSpeed } = weather.settings;
  const piece: Body = { x: 0, y: 0, z: 0, vx: 0, vy: 0, vz: 0 };
  let runaways = 0;

  for (let at = 0; at < pieces.length; at += FLOATS) {
    if (pieces[at + LIFE] <= 0) {
      const index = lane + (at / FLOATS) * lanes;
      const grain = grainOf(index);
      const home = tornadoes[index % tornadoes.length];
      store(pieces, at, scatter(home, grain));
      pieces[at + LIFE] = lifetime(grain);
      pieces[at + GRAIN] = grain;
    }
    load(pieces, at, piece);
    const wind = totalWind(tornadoes, piece.x, piece.y, piece.z);
    const speed = terminalSpeed(dustSpeed, pieces[at + GRAIN]);
    const moved = fly(piece, wind, speed, dt);
    store(pieces, at, moved);

    const isLeftBehind = wind.x === 0 && wind.y === 0;
    pieces[at + LIFE] = isLeftBehind ? 0 : pieces[at + LIFE] - dt;
    const { vx, vy, vz } = moved;
    if (!(vx * vx + vy * vy + vz * vz < SOUND * SOUND)) runaways++;
  }
  return runaways;
}

function load(pieces: Float32Array, at: number, piece: Body): void {
  piece.x = pieces[at];
  piece.y = pieces[at + 1];
  piece.z = pieces[at + 2];
  piece.vx = pieces[at + 3];
  piece.vy = pieces[at + 4];
  piece.vz = pieces[at + 5];
}

function store(
  pieces: Float32Array,
  at: number,
  piece: Body,
): void {
  pieces[at] = piece.x;
  pieces[at + 1] = piece.y;
  pieces[at + 2] = piece.z;
  pieces[at + 3] = piece.vx;
  pieces[at + 4] = piece.vy;
  pieces[at + 5] = piece.vz;
}
