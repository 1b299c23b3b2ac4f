// What the ground scene's tests share.

import { FLOOR } from './debris';
import { moveDust } from './dust/batch';
import { FLOATS } from './dust/layout';
import ground from './index';
import { INITIAL, type GroundSettings } from './settings';
import type { State } from './state';

export function start(
  settings: Partial<GroundSettings> = {},
  storm = { x: 0, y: 0 },
  seed = 1,
): State {
  const state = ground.init(seed, { ...INITIAL, ...settings });
  Object.assign(state.storm, storm);
  // A stale cursor begins its pass again, round the new place.
  state.cursor.disc.radius = -1;
  return state;
}

export function play(state: State, ticks: number, game = ground) {
  for (let n = 0; n < ticks && !state.outcome; n++)
    game.step(state);
  return state;
}

/** Flies 500 pieces of dust from rest, and says where they are. */
export function raiseDust(
  state: State,
  seconds = 6,
  move = moveDust,
) {
  const { pieces, runaways } = move({
    pieces: new Float32Array(500 * FLOATS),
    lane: 0,
    lanes: 1,
    flight: {
      weather: state,
      steps: 60 * seconds,
      dt: 1 / 60,
      shift: { x: 0, y: 0 },
    },
  });
  const heights = [...pieces]
    .filter((_, at) => at % FLOATS === 2)
    .map((z) => z - FLOOR);
  const aloft = heights.filter((above) => above > 1).length / 500;
  return { pieces, runaways, aloft, highest: Math.max(...heights) };
}
