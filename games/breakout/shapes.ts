import type { Point } from '@/lib/engine/game';
import type { Box } from './world';

export function fillBox(
  context: CanvasRenderingContext2D,
  { left, right, top, bottom }: Box,
  rounding: number,
): void {
  context.beginPath();
  context.roundRect(
    left,
    top,
    right - left,
    bottom - top,
    rounding,
  );
  context.fill();
}

export function fillDisc(
  context: CanvasRenderingContext2D,
  { x, y }: Point,
  radius: number,
): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

export function strokeLine(
  context: CanvasRenderingContext2D,
  points: Point[],
  width: number,
): void {
  context.lineWidth = width;
  context.lineCap = context.lineJoin = 'round';
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
  context.stroke();
}
