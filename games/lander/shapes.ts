import type { Point } from '@/lib/engine/game';
import type { Camera } from './camera';
import type { Colours } from './colours';

/** What every part of the picture is drawn with. */
export interface Pen {
  context: CanvasRenderingContext2D;
  colours: Colours;
  camera: Camera;
  /** The usual width of a line, in metres. */
  line: number;
  /** Less than 1 for a ghost. */
  opacity: number;
  /** Seconds, for whatever flickers. Still under reduced motion. */
  time: number;
}

/** Looks random, from 0 to 1, but is always the same for `n`. */
export function noise(n: number): number {
  const wave = Math.sin(n * 91.7 + 4.2) * 21_453.37;
  return wave - Math.floor(wave);
}

export function trace({ context }: Pen, points: Point[]): void {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
}

/** Strokes the traced path. `weight` is in usual line widths. */
export function stroke(
  { context, line, opacity }: Pen,
  colour: string,
  weight = 1,
  alpha = 1,
): void {
  context.strokeStyle = colour;
  context.lineWidth = line * weight;
  context.globalAlpha = opacity * alpha;
  context.stroke();
}

export function fill(
  { context, opacity }: Pen,
  style: string | CanvasGradient,
  alpha = 1,
): void {
  context.fillStyle = style;
  context.globalAlpha = opacity * alpha;
  context.fill();
}

export function disc(
  pen: Pen,
  { x, y }: Point,
  radius: number,
  colour: string,
  alpha = 1,
): void {
  pen.context.beginPath();
  pen.context.arc(x, y, radius, 0, 2 * Math.PI);
  fill(pen, colour, alpha);
}

/** The same colour, see-through, if it is written `#rrggbb`. */
function clear(colour: string): string {
  return /^#\w{6}$/.test(colour) ? `${colour}00` : 'transparent';
}

/** Full colour at `fromY`, and nothing left of it at `toY`. */
export function fade(
  { context }: Pen,
  colour: string,
  fromY: number,
  toY: number,
): CanvasGradient {
  const gradient = context.createLinearGradient(0, fromY, 0, toY);
  gradient.addColorStop(0, colour);
  gradient.addColorStop(1, clear(colour));
  return gradient;
}

export function halo(
  pen: Pen,
  { x, y }: Point,
  radius: number,
  colour: string,
  alpha: number,
): void {
  const { context } = pen;
  const gradient = context.createRadialGradient(
    x,
    y,
    0,
    x,
    y,
    radius,
  );
  gradient.addColorStop(0, colour);
  gradient.addColorStop(1, clear(colour));
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  fill(pen, gradient, alpha);
}
