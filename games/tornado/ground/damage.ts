import { MATERIALS } from './materials';
import type { Piece } from './pieces';
import { CALM, MODES, TICK_SECONDS } from './settings';
import type { State } from './state';
import type { Walker } from './walker';

/** In metres, from centre to centre. */
const HIT_DISTANCE = 1.3;
/** A piece that meets you more slowly, in m/s, only brushes past. */
const HIT_SPEED = 4;

function closingSpeed(piece: Piece, { x, y, z, last }: Walker) {
  return Math.hypot(
    piece.vx - (x - last.x) / TICK_SECONDS,
    piece.vy - (y - last.y) / TICK_SECONDS,
    piece.vz - (z - last.z) / TICK_SECONDS,
  );
}

function hits(piece: Piece, you: Walker): boolean {
  const { x, y, z } = piece;
  const distance = Math.hypot(x - you.x, y - you.y, z - you.z);
  const isFlying =
    Math.hypot(piece.vx, piece.vy, piece.vz) > HIT_SPEED;
  return distance < HIT_DISTANCE && isFlying;
}

function lose(state: State, health: number, cause: string): void {
  if (state.outcome) return;
  state.health = Math.max(0, state.health - health);
  if (state.health === 0) state.outcome = cause;
}

// #region damage
export function hurt(state: State, speed: number): void {
  const [you] = state.walkers;
  if (MODES[state.settings.mode] !== 'survival') return;
  if (speed < CALM) return;

  const perSecond = 0.02 * (speed - CALM) ** 2;
  lose(state, perSecond * TICK_SECONDS, 'wind');

  for (const piece of state.pieces.filter((p) => hits(p, you))) {
    const { harm } = MATERIALS[piece.material];
    lose(state, harm * closingSpeed(piece, you), 'debris');
    state.pieces.splice(state.pieces.indexOf(piece), 1);
  }
}
// #endregion
