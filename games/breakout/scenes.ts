import type { Point } from '@/lib/engine/game';
import { layBricks } from './bricks';
import type { State } from './state';
import { step } from './step';

const UP = { x: 0, y: -1 };
const DOWN = { x: 0, y: 1 };
const SLANT = { x: 0.6, y: -0.8 };

/** One brick to study, and two so that the game goes on. */
const LONE = ['#......#', '', '', '', '', '...#'];

/** Puts the ball in flight, and shows the guides. */
function launch(
  state: State,
  ball: Point,
  heading: Point,
  plan?: string[],
): void {
  state.ball = ball;
  state.heading = heading;
  state.bricks = layBricks(plan);
  state.serveIn = 0;
  state.guides = true;
}

export const scenes = {
  /** At 400, tick 3 ends just under a brick, and 4 just over it. */
  thin(state: State): void {
    launch(state, { x: 44, y: 63.5 }, UP, LONE);
  },

  /** The same flight, at the whole wall. */
  wall(state: State): void {
    launch(state, { x: 44, y: 63.5 }, UP);
  },

  /** The ball's centre misses the brick by half a unit. */
  graze(state: State): void {
    launch(state, { x: 50, y: 75 }, UP, LONE);
  },

  /** Through each of the brick's slabs, but never both at once. */
  past(state: State): void {
    launch(state, { x: 40, y: 70 }, SLANT, LONE);
  },

  /** On the way to the right wall. */
  slant(state: State): void {
    launch(state, { x: 78, y: 85 }, SLANT);
  },

  /** At 400, tick 4 meets the right wall and then the ceiling. */
  corner(state: State): void {
    launch(
      state,
      { x: 81.7, y: 25.5 },
      SLANT,
      Array(6).fill('####'),
    );
  },

  /** Falling on the paddle, two thirds of the way to its end. */
  edge(state: State): void {
    launch(state, { x: 57, y: 50 }, DOWN);
  },

  /** Falling on the paddle's middle, under a gap in the wall. */
  plumb(state: State): void {
    launch(
      state,
      { x: 50, y: 50 },
      DOWN,
      Array(6).fill('###..###'),
    );
  },

  /** The paddle has just slid onto the ball. */
  inside(state: State): void {
    launch(state, { x: 47, y: 90.5 }, { x: 0.28, y: 0.96 });
  },

  /** A wall with a bite out of it, and a brick in pieces. */
  poster(state: State): void {
    launch(state, { x: 45.5, y: 56.5 }, SLANT, [
      '########',
      '########',
      '########',
      '####.###',
      '###..###',
      '##.....#',
    ]);
    state.guides = false;
    state.paddleX = 68;

    const { settings } = state;
    state.settings = { speed: 200 };
    for (let tick = 0; tick < 14; tick++) step(state);
    state.settings = settings;
  },
};
