import { BANDS, type Rgb } from './colours';
import type { Grid } from './sample';
import { clamp } from './settings';

/** What tracers and arrows need to know of a slice. */
export interface Flow {
  grid: Grid;
  /** The ink that stands out on each band. */
  inks: Rgb[];
  /** The wind that gives a full-length arrow or tracer, in m/s. */
  peak: number;
  isDraft: boolean;
}

const ARROW_SPACING = 36;

export function drawArrows(
  context: CanvasRenderingContext2D,
  { grid, inks, peak }: Flow,
): void {
  const { panel, columns, rows } = grid;
  const spacing = Math.min(ARROW_SPACING, panel.width / 6);
  const [cellX, cellY] = [
    panel.width / columns,
    panel.height / rows,
  ];
  const everyX = Math.max(1, Math.round(spacing / cellX));
  const everyY = Math.max(1, Math.round(spacing / cellY));
  const reach = (0.45 * spacing) / peak;
  let ink: Rgb | undefined;

  // Each stands on a node, counted from the middle and the bottom.
  const first = (columns / 2 + (everyX >> 1)) % everyX;
  for (let row = rows - (everyY >> 1); row > 0; row -= everyY) {
    for (let column = first; column < columns; column += everyX) {
      const node = row * (columns + 1) + column;
      const band = (grid.level[node] + 0.5) | 0;
      const wanted = inks[clamp(band, 0, BANDS - 1)];
      if (wanted !== ink) context.fillStyle = `rgb(${wanted})`;
      ink = wanted;
      drawArrow(
        context,
        panel.left + column * cellX,
        panel.top + row * cellY,
        reach * grid.flowX[node],
        reach * grid.flowY[node],
      );
    }
  }
}

/** A slim dart, from (x − dx, y − dy) to (x + dx, y + dy). */
export function drawArrow(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  dx: number,
  dy: number,
): void {
  const half = Math.sqrt(dx * dx + dy * dy);
  if (!(half > 1.5 && half < 100)) return;
  const head = Math.min(5.5, 1.1 * half);
  const [ux, uy] = [dx / half, dy / half];
  const corner = (back: number, aside: number) =>
    context.lineTo(
      x + dx - ux * back - uy * aside,
      y + dy - uy * back + ux * aside,
    );

  context.beginPath();
  corner(0, 0);
  corner(head, 0.42 * head);
  corner(0.8 * head, 0.55);
  corner(2 * half, 0.4);
  corner(2 * half, -0.4);
  corner(0.8 * head, -0.55);
  corner(head, -0.42 * head);
  context.fill();
}
