// A tracer is worked out afresh for each picture, by following the
// wind from its birthplace for as long as it has lived. Nothing is
// kept, so tracers rewind, pause and follow an edit like the rest.

import type { Flow } from './flow';
import { streak } from './streak';

const PIXELS_EACH = 150;
const MOST = 620;
/** Seconds between two points of a path. */
const STRIDE = 0.1;
// Counted in strides.
const LIFE = 20;
const TAIL = 10;
const FADE = 6;

// Irrational steps spread births evenly, in time and on the panel.
const SPREAD = { time: 0.381966, x: 0.7548777, y: 0.5698403 };

/** `pace` is the pixels that the peak wind covers in a second. */
export function drawTracers(
  image: ImageData,
  { grid, inks, peak, isDraft }: Flow,
  seconds: number,
  pace: number,
): void {
  const { panel, columns, rows, level, flowX, flowY } = grid;
  const room = (panel.width * panel.height) / PIXELS_EACH;
  const count = Math.min(MOST, room) * (isDraft ? 0.6 : 1);
  const { width, height } = image;
  const sheet = {
    pixels: new Int32Array(image.data.buffer),
    width,
    height,
  };
  const packed = inks.map(([r, g, b]) => r | (g << 8) | (b << 16));

  // Positions are counted in cells of the grid.
  const reachX = (pace * STRIDE * columns) / (peak * panel.width);
  const reachY = (pace * STRIDE * rows) / (peak * panel.height);
  const [zoomX, zoomY] = [width / columns, height / rows];
  const line = {
    x: 0.5,
    y: 0.5,
    dx: 0.5,
    dy: 0.5,
    ink: 0,
    opacity: 0,
  };

  for (let tracer = 0; tracer < count; tracer++) {
    const lives = seconds / STRIDE / LIFE + tracer * SPREAD.time;
    const age = (lives % 1) * LIFE;
    const glow = 230 * Math.min(1, (LIFE - age) / FADE);
    const birth = tracer + 7919 * Math.floor(lives);
    let x = columns * ((birth * SPREAD.x) % 1);
    let y = rows * ((birth * SPREAD.y) % 1);
    let [lastU, lastV] = [0, 0];

    for (let ago = age; ago > 0; ago--) {
      if (!(x >= 0 && x < columns && y >= 0 && y < rows)) break;
      const node = (y | 0) * (columns + 1) + (x | 0);
      const u = reachX * blend(flowX, node, columns, x, y);
      const v = reachY * blend(flowY, node, columns, x, y);

      // Carrying on the wind's last change keeps a tracer from
      // spiralling out of a circular flow (Adams–Bashforth).
      const trend = ago === age ? 0 : 0.5;
      const dx = Math.min(1, ago) * (u + trend * (u - lastU));
      const dy = Math.min(1, ago) * (v + trend * (v - lastV));

      if (ago < TAIL) {
        const band = Math.max(0, (level[node] + 0.5) | 0);
        line.x = x * zoomX;
        line.y = y * zoomY;
        line.dx = dx * zoomX;
        line.dy = dy * zoomY;
        line.ink = packed[Math.min(band, packed.length - 1)];
        line.opacity = (glow * (1 - ago / TAIL)) | 0;
        streak(sheet, line);
      }
      x += dx;
      y += dy;
      lastU = u;
      lastV = v;
    }
  }
}

/** Between the four nodes round (x, y), the first being `node`. */
function blend(
  nodes: Float32Array,
  node: number,
  columns: number,
  x: number,
  y: number,
): number {
  const below = node + columns + 1;
  const right = x - (x | 0);
  const top = nodes[node] + (nodes[node + 1] - nodes[node]) * right;
  const low =
    nodes[below] + (nodes[below + 1] - nodes[below]) * right;
  return top + (low - top) * (y - (y | 0));
}
