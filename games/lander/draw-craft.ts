import { PARTS, type Part } from './craft-parts';
import { place } from './hull';
import {
  disc,
  fill,
  halo,
  noise,
  stroke,
  trace,
  type Pen,
} from './shapes';
import type { Pose, State } from './state';

export function drawPart(
  pen: Pen,
  { points, paint }: Part,
  pose: Pose,
): void {
  trace(pen, place(points, pose));
  if (paint) fill(pen, pen.colours[paint]);
  if (paint !== 'pad') stroke(pen, pen.colours.line, 0.9);
}

export function drawCraft(pen: Pen, pose: Pose): void {
  for (const part of PARTS) drawPart(pen, part, pose);
}

/** `size` goes from 0, engine off, to 1. */
export function drawFlame(
  pen: Pen,
  pose: Pose,
  size: number,
): void {
  if (size <= 0) return;
  const { colours, time } = pen;
  const length = size * (6.5 + 2 * noise(Math.floor(time * 30)));
  const [heart] = place([{ x: 0, y: 4 }], pose);
  halo(pen, heart, 9, colours.flame, 0.3 * size);

  for (const [scale, colour] of [
    [1, colours.flame],
    [0.55, colours.core],
  ] as const) {
    const tongue = [
      { x: -0.8 * scale, y: 2.1 },
      { x: -1.15 * scale, y: 2.1 + 0.22 * length * scale },
      { x: 0, y: 2.1 + length * scale },
      { x: 1.15 * scale, y: 2.1 + 0.22 * length * scale },
      { x: 0.8 * scale, y: 2.1 },
    ];
    trace(pen, place(tongue, pose));
    fill(pen, colour);
  }

  for (let i = 0; i < 10; i++) {
    const age = (2.5 * time + noise(i)) % 1;
    const spark = {
      x: 5 * age * (noise(i + 20) - 0.5),
      y: 4 + 9 * age,
    };
    const [at] = place([spark], pose);
    disc(pen, at, 0.7 * pen.line, colours.flame, size * (1 - age));
  }
}

/** Dots that point the way the craft is going, half a second apart. */
export function drawHeading(
  pen: Pen,
  { x, y }: Pose,
  { vx, vy }: State,
): void {
  const speed = Math.hypot(vx, vy);
  for (let i = 1; i <= 6 && speed > 0.3; i++) {
    const seconds = 5.5 / speed + 0.5 * i;
    const dot = { x: x + vx * seconds, y: y + vy * seconds };
    disc(
      pen,
      dot,
      0.8 * pen.line,
      pen.colours.line,
      0.7 - 0.09 * i,
    );
  }
}
