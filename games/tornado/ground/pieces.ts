import { totalWind } from '../field/sum';
import type { Tornado } from '../field/tornado';
import type { Body } from './body';
import { fly } from './debris';
import { MATERIALS, type Material } from './materials';
import { TICK_SECONDS } from './settings';
import type { State } from './state';

/** A block that was torn out. It can hurt, so it is in the state. */
export interface Piece extends Body {
  material: Material;
}

export const MAX_PIECES = 160;

/** With no room left, the slowest piece gives up its place. */
export function addPiece({ pieces }: State, piece: Piece): void {
  if (pieces.length >= MAX_PIECES) {
    // Blocks that were only just torn out have no speed yet.
    const speeds = pieces
      .slice(0, MAX_PIECES / 2)
      .map(({ vx, vy, vz }) => Math.hypot(vx, vy, vz));
    pieces.splice(speeds.indexOf(Math.min(...speeds)), 1);
  }
  pieces.push(piece);
}

export function movePieces(state: State, tornadoes: Tornado[]) {
  for (const piece of state.pieces) {
    const wind = totalWind(tornadoes, piece.x, piece.y, piece.z);
    const { terminalSpeed } = MATERIALS[piece.material];
    const moved = fly(piece, wind, terminalSpeed, TICK_SECONDS);
    Object.assign(piece, moved);
  }
}
