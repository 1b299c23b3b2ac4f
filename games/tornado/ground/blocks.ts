import type { Material } from './materials';

/**
 * A box of one-metre blocks, whose south-west column is centred on
 * (x, y). `blocks` has a letter for each, or a space for air, one
 * column after another from the ground up. The state is copied for
 * every frame of an edited game, and a text is quick to copy.
 */
export interface Building {
  x: number;
  y: number;
  width: number;
  depth: number;
  height: number;
  blocks: string;
}

/** A block's place. `level` is 0 for one that is on the ground. */
export interface Cell {
  x: number;
  y: number;
  level: number;
}

export const AIR = ' ';

export const LETTERS: Record<string, Material | undefined> = {
  l: 'leaf',
  h: 'hay',
  g: 'glass',
  t: 'tile',
  w: 'wood',
  b: 'brick',
  s: 'stone',
};

function covers(building: Building, x: number, y: number) {
  const [east, north] = [x - building.x, y - building.y];
  const inRow = east >= 0 && east < building.width;
  return inRow && north >= 0 && north < building.depth;
}

function startOf(building: Building, x: number, y: number) {
  const row = (y - building.y) * building.width;
  return (row + x - building.x) * building.height;
}

/** The letters of the blocks that stand on one square metre. */
export function columnAt(
  village: Building[],
  x: number,
  y: number,
) {
  const building = village.find((each) => covers(each, x, y));
  if (!building) return '';
  const start = startOf(building, x, y);
  const end = start + building.height;
  return building.blocks.slice(start, end).trimEnd();
}

export function blockAt(village: Building[], cell: Cell) {
  return LETTERS[columnAt(village, cell.x, cell.y)[cell.level]];
}

/** Takes a block out. Those above it drop by a metre. */
export function removeBlock(village: Building[], cell: Cell): void {
  const { x, y, level } = cell;
  const building = village.find((each) => covers(each, x, y));
  if (!building) return;
  const { blocks, height } = building;
  const start = startOf(building, x, y);
  building.blocks =
    blocks.slice(0, start + level) +
    blocks.slice(start + level + 1, start + height) +
    AIR +
    blocks.slice(start + height);
}
