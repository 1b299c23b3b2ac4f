import type { Point, Settings } from '@/lib/engine/game';
import { createRandom, type Random } from '@/lib/engine/random';

/** The world is a square, this many units wide and high. */
export const SIZE = 100;
export const BASKET_Y = 88;
export const BASKET_REACH = 10;

export interface State {
  basketX: number;
  drop: Point;
  held: { left: boolean; right: boolean };
  score: number;
  outcome: 'missed' | null;
  settings: Settings;
  random: Random;
}

// #region state
export function init(seed: number, settings: Settings): State {
  return {
    basketX: 50,
    drop: { x: 70, y: 8 },
    held: { left: false, right: false },
    score: 0,
    outcome: null,
    settings,
    random: createRandom(seed),
  };
}
// #endregion
