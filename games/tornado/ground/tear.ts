import { randomBetween } from '@/lib/engine/random';
import { DAMAGE_REACH } from '../field/edge';
import { totalWind } from '../field/sum';
import type { Tornado } from '../field/tornado';
import { ring } from '../field/vertical';
import { blockAt, removeBlock } from './blocks';
import { speedOf } from './body';
import type { Cursor } from './cursor';
import { MATERIALS } from './materials';
import { addPiece } from './pieces';
import { CALM, GROUND } from './settings';
import type { State } from './state';

// #region tear
export function tearChance(
  radii: number,
  speed: number,
  strength: number,
): number {
  if (radii > DAMAGE_REACH || speed < CALM) return 0;
  const excess = Math.max(0, speed / strength - 1);
  return 0.5 * ring(radii) * Math.min(1, excess);
}
// #endregion

/** Gives the wind one chance to tear out the cursor's block. */
export function visit(
  state: State,
  tornadoes: Tornado[],
  cursor: Cursor,
): void {
  const material = blockAt(state.village, cursor);
  if (!material) return;

  const { x, y } = cursor;
  const z = GROUND + cursor.level + 0.5;
  const tornado = tornadoes[cursor.turn];
  const distance = Math.hypot(x - tornado.x, y - tornado.y);
  const chance = tearChance(
    distance / tornado.radius,
    speedOf(totalWind(tornadoes, x, y, z)),
    MATERIALS[material].strength,
  );
  if (randomBetween(state.random, 0, 1) < chance) {
    removeBlock(state.village, cursor);
    addPiece(state, { x, y, z, vx: 0, vy: 0, vz: 0, material });
    state.torn += 1;
  }
}
