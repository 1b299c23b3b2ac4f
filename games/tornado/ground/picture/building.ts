import { LETTERS, type Building } from '../blocks';
import { GROUND } from '../settings';
import { noise, puff, type Brush } from './brush';
import { across, down, zoom, type Camera } from './camera';
import type { Sketch } from './sprites';

/** Room for the shadow, in metres. */
const MARGIN = 4;

/** A building is painted again only when it has lost a block. */
export function sketchOf(
  building: Building,
  scale: number,
): Sketch {
  const { x, y, width, depth, height, blocks } = building;
  const camera: Camera = { left: 0, top: 0, scale };
  const ends = [y - MARGIN, y + depth + MARGIN];
  const lefts = ends.map((end) => across(camera, x - MARGIN, end));
  const rights = ends.map((end) =>
    across(camera, x + width + MARGIN, end),
  );
  return {
    name: `${x},${y}`,
    version: blocks,
    box: [
      Math.min(...lefts),
      down(camera, ends[1], GROUND + height),
      Math.max(...rights),
      down(camera, ends[0], GROUND),
    ],
    paint: (brush) => paint(brush, building),
  };
}

/** A `#rrggbb` colour, made lighter or darker. */
export function lit(colour: string, light: number): string {
  const channel = (at: number) =>
    Math.min(255, light * parseInt(colour.slice(at, at + 2), 16));
  return `rgb(${[1, 3, 5].map(channel).map(Math.round)})`;
}

function paint(brush: Brush, building: Building): void {
  const { x, y, width, depth, height, blocks } = building;
  const at = (east: number, north: number, level: number) => {
    const inside = east >= 0 && east < width && level < height;
    const start = (north * width + east) * height;
    return inside ? LETTERS[blocks[start + level]] : undefined;
  };

  drawShadow(brush, building);
  // From far to near: north to south, and toward the picture's middle.
  const easts = Array.from({ length: width }, (_, east) => east);
  easts.sort((a, b) => Math.abs(x + b) - Math.abs(x + a));
  for (let north = depth - 1; north >= 0; north--) {
    for (const east of easts) {
      const inward = x + east < 0 ? 1 : -1;
      for (let level = 0; level < height; level++) {
        const material = at(east, north, level);
        if (!material) continue;
        const grain =
          0.95 + 0.1 * noise(east + 7 * north + 41 * level);
        const colour = brush.colours.blocks[material];
        const glows = material === 'glass';
        const shade = (light: number, hidden: unknown) =>
          hidden ? '' : lit(colour, glows ? 1 : light * grain);
        drawBlock(brush, x + east, y + north, GROUND + level, {
          top: shade(1.1, at(east, north, level + 1)),
          side: shade(0.66, at(east + inward, north, level)),
          front: shade(0.88, at(east, north - 1, level)),
        });
      }
    }
  }
}

function drawShadow(brush: Brush, building: Building): void {
  const { camera, colours } = brush;
  const { x, y, width, depth, blocks } = building;
  const left = blocks.replaceAll(' ', '').length;
  const middle = y + depth / 2 - 1.5;
  const size = zoom(camera, middle);
  puff(brush, colours.shadow, Math.min(0.5, left / 150), [
    across(camera, x + width / 2 - 1, middle),
    down(camera, middle, GROUND),
    (width / 2 + 3) * size,
    (depth / 2 + 2) * size * 0.42,
  ]);
}

/** A face with no colour is hidden by the next block. */
function drawBlock(
  { context, camera }: Brush,
  x: number,
  y: number,
  z: number,
  faces: { top: string; side: string; front: string },
): void {
  // A little too large, so that no seam shows between neighbours.
  const [near, far] = [y - 0.56, y + 0.56].map((edge) => ({
    left: across(camera, x - 0.56, edge),
    right: across(camera, x + 0.56, edge),
    top: down(camera, edge, z + 1.04),
    bottom: down(camera, edge, z - 0.04),
  }));
  function face(colour: string, ...corners: number[][]): void {
    if (!colour) return;
    context.beginPath();
    for (const [left, top] of corners) context.lineTo(left, top);
    context.fillStyle = colour;
    context.fill();
  }

  const side = x < 0 ? 'right' : 'left';
  face(
    faces.side,
    [near[side], near.top],
    [far[side], far.top],
    [far[side], far.bottom],
    [near[side], near.bottom],
  );
  face(
    faces.top,
    [near.left, near.top],
    [far.left, far.top],
    [far.right, far.top],
    [near.right, near.top],
  );
  if (!faces.front) return;
  const { left, top, right, bottom } = near;
  context.fillStyle = faces.front;
  context.fillRect(left, top, right - left, bottom - top);
}
