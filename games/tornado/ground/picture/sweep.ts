import { halfRow, type Cursor } from '../cursor';
import { GROUND } from '../settings';
import { arc, fill, stroke, type Brush } from './brush';
import { across, down, NEAREST } from './camera';
import { faded } from './colours';

/** The disc, the rows that this pass has done, and the current one. */
export function drawSwept(brush: Brush, { disc, y }: Cursor): void {
  const { sweep } = brush.colours;
  const { radius } = disc;
  const circle = (from?: number, to?: number) =>
    arc([disc.x, disc.y, GROUND], radius, from, to);
  const reached = Math.asin((y - disc.y) / radius) || 0;
  const half = halfRow(disc, y);

  fill(
    brush,
    faded(sweep, 0.34),
    circle(-Math.PI - reached, reached),
  );
  stroke(brush, sweep, 1.5, circle());
  stroke(brush, sweep, 2.5, [
    [disc.x - half, y, GROUND],
    [disc.x + half, y, GROUND],
  ]);
}

export function drawCursor(brush: Brush, cursor: Cursor): void {
  const { context, camera, colours } = brush;
  const { x, y, level } = cursor;
  if (y <= NEAREST) return;
  const left = across(camera, x, y) - 4;
  const top = down(camera, y, GROUND + level + 0.5) - 4;
  context.fillStyle = colours.paper;
  context.fillRect(left - 1.5, top - 1.5, 11, 11);
  context.fillStyle = colours.sweep;
  context.fillRect(left, top, 8, 8);
}
