import { FLOOR } from '../ground/debris';
import { GROUND } from '../ground/settings';
import type { State as Slices } from '../slices/state';
import { createLeaf, type Leaf, type Spot } from './leaves';

export interface State extends Slices {
  slice: 'plan' | 'section';
  ticks: number;
  leaves: Leaf[];
  terminalSpeed: number;
  /** Ticks between two points of a leaf's trail. */
  trailStep: number;
}

/** `count` numbers, `apart` from each other, with 0 in the middle. */
function spread(count: number, apart: number): number[] {
  const middle = (count - 1) / 2;
  return Array.from(
    { length: count },
    (_, i) => (i - middle) * apart,
  );
}

function scene(
  slice: State['slice'],
  terminalSpeed: number,
  spots: Spot[],
  trailStep = 2,
) {
  return (state: State): void => {
    const leaves = spots.map(createLeaf);
    Object.assign(state, {
      slice,
      terminalSpeed,
      leaves,
      trailStep,
    });
  };
}

function grid(count: number, apart: number, z: number): Spot[] {
  const places = spread(count, apart);
  return places.flatMap((x) => places.map((y) => ({ x, y, z })));
}

export const scenes = {
  /** Three stacks of leaves, of which the middle one is on the axis. */
  stacks: scene(
    'section',
    2.5,
    spread(3, 3).flatMap((x) =>
      spread(6, 8).map((z) => ({ x, y: 0, z: GROUND + 30 + z })),
    ),
  ),
  /** All over the land, seen from above. */
  land: scene('plan', 1.5, grid(8, 34, FLOOR), 30),
  /** On the grass round the core, seen from the side. */
  grass: scene('section', 5, grid(6, 4, FLOOR)),
  /** As light as the lightest dust. */
  dust: scene('plan', 0.5, grid(8, 5, GROUND + 40)),
};
