import { across, down, NEAREST, type Camera } from './camera';
import type { Colours } from './colours';

export interface Brush {
  context: CanvasRenderingContext2D;
  camera: Camera;
  colours: Colours;
}

export type Point = [x: number, y: number, z: number];

/** Adds a line through points of the world to the current path. */
export function trace({ context, camera }: Brush, points: Point[]) {
  points.forEach(([x, anyY, z], index) => {
    const y = Math.max(NEAREST, anyY);
    const draw = index === 0 ? 'moveTo' : 'lineTo';
    context[draw](across(camera, x, y), down(camera, y, z));
  });
}

export function fill(
  brush: Brush,
  colour: string,
  points: Point[],
) {
  brush.context.beginPath();
  trace(brush, points);
  brush.context.fillStyle = colour;
  brush.context.fill();
}

export function stroke(
  brush: Brush,
  colour: string,
  width: number,
  points: Point[],
): void {
  brush.context.beginPath();
  trace(brush, points);
  brush.context.strokeStyle = colour;
  brush.context.lineWidth = width;
  brush.context.stroke();
}

/** Points on a level circle, or on the arc between two angles. */
export function arc(
  [x, y, z]: Point,
  radius: number,
  from = 0,
  to = 2 * Math.PI,
): Point[] {
  const count = Math.max(1, Math.ceil(8 * Math.abs(to - from)));
  return Array.from({ length: count + 1 }, (_, index) => {
    const angle = from + ((to - from) * index) / count;
    const [east, north] = [Math.cos(angle), Math.sin(angle)];
    return [x + radius * east, y + radius * north, z];
  });
}

/** An ellipse that fades from `colour` to nothing at its edge. */
export function puff(
  { context }: Brush,
  colour: string,
  opacity: number,
  [x, y, halfWidth, halfHeight]: number[],
): void {
  const glow = context.createRadialGradient(0, 0, 0, 0, 0, 1);
  glow.addColorStop(0.35, colour);
  glow.addColorStop(1, `${colour}00`);
  context.save();
  context.transform(halfWidth, 0, 0, halfHeight, x, y);
  context.globalAlpha = opacity;
  context.fillStyle = glow;
  context.fillRect(-1, -1, 2, 2);
  context.restore();
}

/** A number from 0 to 1 that looks random, but depends only on `n`. */
export function noise(n: number): number {
  const large = 9973 * Math.sin(n * 78.233 + 1);
  return large - Math.floor(large);
}
