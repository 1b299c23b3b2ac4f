import { DAMAGE_REACH, REACH } from '../field/edge';
import type { Colours } from './colours';
import type { Box } from './boxes';

export interface Pen {
  context: CanvasRenderingContext2D;
  colours: Colours;
}

/** The distances from the axis that both slices mark. */
export const RINGS = [
  { radii: 1, dash: [] },
  { radii: DAMAGE_REACH, dash: [5, 4] },
  { radii: REACH, dash: [1.5, 3] },
];

/** Strokes the current path. A solid line has a halo. */
export function outline(
  { context, colours }: Pen,
  width: number,
  dash: number[] = [],
  opacity = 1,
): void {
  context.setLineDash(dash);
  if (dash.length === 0) {
    context.globalAlpha = 0.4 * opacity;
    context.strokeStyle = colours.paper;
    context.lineWidth = width + 1.6;
    context.stroke();
  }
  context.globalAlpha = opacity;
  context.strokeStyle = colours.ink;
  context.lineWidth = width;
  context.stroke();
  context.globalAlpha = 1;
  context.setLineDash([]);
}

export function line(
  { context }: Pen,
  ...[x1, y1, x2, y2]: number[]
): void {
  context.beginPath();
  context.moveTo(x1, y1);
  context.lineTo(x2, y2);
}

export function circle(
  { context }: Pen,
  ...[x, y, radius]: number[]
): void {
  context.beginPath();
  context.arc(x, y, Math.abs(radius), 0, 2 * Math.PI);
}

/** Something that the reader can take hold of. */
export function knob(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
) {
  circle(pen, x, y, radius);
  pen.context.fillStyle = pen.colours.paper;
  pen.context.fill();
  outline(pen, 1.5);
}

export function drawProbe(pen: Pen, x: number, y: number): void {
  knob(pen, x, y, 6);
  circle(pen, x, y, 2.8);
  pen.context.fillStyle = pen.colours.curve;
  pen.context.fill();
}

export function devicePixels(
  context: CanvasRenderingContext2D,
  box: Box,
): Box {
  const { a: across, d: down } = context.getTransform();
  return {
    left: Math.round(box.left * across),
    top: Math.round(box.top * down),
    width: Math.max(1, Math.round(box.width * across)),
    height: Math.max(1, Math.round(box.height * down)),
  };
}

/** Runs `paint`, and keeps what it paints inside `box`. */
export function within(
  { context }: Pen,
  box: Box,
  paint: () => void,
) {
  // A clip that falls between pixels slows down all that it clips.
  const { left, top, width, height } = devicePixels(context, box);
  const transform = context.getTransform();
  context.save();
  context.resetTransform();
  context.beginPath();
  context.rect(left, top, width, height);
  context.clip();
  context.setTransform(transform);
  paint();
  context.restore();
}
