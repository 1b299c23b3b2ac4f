import type { Point, Settings } from '@/lib/engine/game';
import { createRandom, type Random } from '@/lib/engine/random';
import { layBricks } from './bricks';
import { RESTING_Y } from './paddle';
import { SERVE_TICKS } from './serve';
import { SIZE, type Brick } from './world';

export interface State {
  /** The ball's centre. */
  ball: Point;
  /** The way that it goes, with a length of 1. */
  heading: Point;
  paddleX: number;
  held: { left: boolean; right: boolean };
  /** Where the pointer has moved to since the last tick. */
  pointerX?: number;
  bricks: Brick[];
  /** Ticks until the ball leaves the paddle. */
  serveIn: number;
  lives: number;
  score: number;
  /** Bricks broken since the ball last touched the paddle. */
  streak: number;
  outcome: 'cleared' | 'lost' | null;
  settings: Settings;
  random: Random;

  // The rest is only for the picture.
  ticks: number;
  lastPaddleX: number;
  /** The tick at which the paddle last returned the ball. */
  returnedAt: number | null;
  broken: { brick: Brick; at: number }[];
  /** For each recent tick, newest first: where the ball went. */
  trail: Point[][];
  /** Whether to draw what the collision code sees. */
  guides: boolean;
}

export function init(seed: number, settings: Settings): State {
  return {
    ball: { x: SIZE / 2, y: RESTING_Y },
    heading: { x: 0, y: -1 },
    paddleX: SIZE / 2,
    held: { left: false, right: false },
    bricks: layBricks(),
    serveIn: SERVE_TICKS,
    lives: 3,
    score: 0,
    streak: 0,
    outcome: null,
    settings,
    random: createRandom(seed),

    ticks: 0,
    lastPaddleX: SIZE / 2,
    returnedAt: null,
    broken: [],
    trail: [],
    guides: false,
  };
}
