import type { Point } from '@/lib/engine/game';
import {
  SPACING,
  groundOf,
  offsetTo,
  type Pad,
  type Terrain,
} from './ground';
import { mix } from './maths';
import {
  disc,
  fade,
  fill,
  halo,
  stroke,
  trace,
  type Pen,
} from './shapes';

/** The visible ground, or the `layer`th stratum under it. */
function profile(
  { camera }: Pen,
  terrain: Terrain,
  layer: number,
): Point[] {
  const first = Math.floor(camera.left / SPACING) - 1;
  const count = Math.ceil(camera.width / SPACING) + 4;

  return Array.from({ length: count }, (_, i) => {
    const y = groundOf(terrain, first + i);
    const sunk = mix(y, 175, 0.012 * layer * (layer + 3));
    return { x: (first + i) * SPACING, y: sunk + 0.6 * layer };
  });
}

export function drawGround(pen: Pen, terrain: Terrain): void {
  const { camera, colours } = pen;
  const surface = profile(pen, terrain, 0);
  const bottom = camera.top + 2 * camera.height;
  const corners = [surface[surface.length - 1], surface[0]];

  trace(pen, [
    ...surface,
    ...corners.map(({ x }) => ({ x, y: bottom })),
  ]);
  fill(pen, colours.rock);

  for (let layer = 1; layer <= 7; layer++) {
    trace(pen, profile(pen, terrain, layer));
    stroke(pen, colours.ridge, 0.6, 0.85 - 0.1 * layer);
  }

  trace(pen, surface);
  stroke(pen, colours.ridge, 4, 0.22);
  stroke(pen, colours.line, 1.1);
}

export function drawPad(pen: Pen, pad: Pad): void {
  const { context, camera, colours, line, time } = pen;
  const middle = camera.left + camera.width / 2;
  const centre = middle + offsetTo(pad, middle);
  const half = (pad.right - pad.left) / 2;
  const { y } = pad;
  const ends = [centre - half, centre + half].map((x) => ({
    x,
    y,
  }));

  context.beginPath();
  context.rect(centre - half, y - 16, 2 * half, 16);
  fill(pen, fade(pen, colours.pad, y, y - 16), 0.26);

  trace(pen, ends);
  stroke(pen, colours.pad, 5, 0.2);
  stroke(pen, colours.pad, 2.2);

  for (let x = 1.5 - half; x < half; x += SPACING) {
    disc(
      pen,
      { x: centre + x, y: y + 1.2 + line },
      0.6 * line,
      colours.pad,
      0.8,
    );
  }

  const pulse = 0.75 + 0.25 * Math.cos(4 * time);
  for (const end of ends) {
    const lamp = { x: end.x, y: y - 2 };
    trace(pen, [end, lamp]);
    stroke(pen, colours.pad);
    halo(pen, lamp, 2.6, colours.pad, 0.5 * pulse);
    disc(pen, lamp, 0.2 + line, colours.pad);
  }
}
