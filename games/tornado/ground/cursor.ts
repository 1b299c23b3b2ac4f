import { DAMAGE_REACH } from '../field/edge';
import type { Tornado } from '../field/tornado';
import { columnAt, type Building, type Cell } from './blocks';

/** The ground that one pass covers, fixed when the pass begins. */
export interface Disc {
  x: number;
  y: number;
  radius: number;
}

/** The next place to visit. */
export interface Cursor extends Cell {
  disc: Disc;
  /** Whose disc it is. Tornadoes take turns, on one budget. */
  turn: number;
}

/** How many whole metres the disc's row `y` has on each side. */
export function halfRow(disc: Disc, y: number): number {
  const squared = disc.radius ** 2 - (y - disc.y) ** 2;
  return Math.floor(Math.sqrt(squared));
}

/** A column's highest level. Bare grass takes one visit too. */
function topOf(village: Building[], x: number, y: number) {
  return Math.max(0, columnAt(village, x, y).length - 1);
}

export function beginPass(
  village: Building[],
  tornadoes: Tornado[],
  wantedTurn: number,
): Cursor {
  const turn = wantedTurn % tornadoes.length;
  const tornado = tornadoes[turn];
  const disc = {
    x: Math.round(tornado.x),
    y: Math.round(tornado.y),
    radius: DAMAGE_REACH * tornado.radius,
  };
  const y = disc.y - Math.floor(disc.radius);
  const x = disc.x - halfRow(disc, y);
  return { disc, turn, x, y, level: topOf(village, x, y) };
}

/** Whether its tornado has gone, or changed size, in mid-pass. */
export function isStale(cursor: Cursor, tornadoes: Tornado[]) {
  const radius = tornadoes[cursor.turn]?.radius;
  return cursor.disc.radius !== DAMAGE_REACH * radius;
}

// #region cursor
export function nextCursor(
  village: Building[],
  tornadoes: Tornado[],
  cursor: Cursor,
): Cursor {
  const { disc, turn, level } = cursor;
  if (level > 0) return { ...cursor, level: level - 1 };

  let { x, y } = cursor;
  x += 1;
  if (x > disc.x + halfRow(disc, y)) {
    y += 1;
    if (y > disc.y + disc.radius) {
      return beginPass(village, tornadoes, turn + 1);
    }
    x = disc.x - halfRow(disc, y);
  }
  return { disc, turn, x, y, level: topOf(village, x, y) };
}
// #endregion
