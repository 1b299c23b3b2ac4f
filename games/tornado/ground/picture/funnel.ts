import { funnelRadius } from '../../field/size';
import type { Tornado } from '../../field/tornado';
import { arc, noise, puff, stroke } from './brush';
import type { Brush, Point } from './brush';
import { across, down, NEAREST, zoom } from './camera';
import { faded } from './colours';

const BANDS = 64;
const STREAKS = 70;

export function drawShade(brush: Brush, tornado: Tornado): void {
  const { camera, colours } = brush;
  const { x, y, ground, radius } = tornado;
  if (y <= NEAREST) return;
  const size = radius * zoom(camera, y);
  const centre = [across(camera, x, y), down(camera, y, ground)];
  puff(brush, colours.shadow, 0.4, [
    ...centre,
    3.4 * size,
    1.4 * size,
  ]);
}

export function drawFunnel(brush: Brush, tornado: Tornado): void {
  const { camera, colours } = brush;
  const { x, y, ground, column, radius } = tornado;
  if (y <= NEAREST) return;
  const size = zoom(camera, y);
  const middle = across(camera, x, y);
  const top = down(camera, y, ground + column);
  const wide = funnelRadius(radius, 1) * size;

  drawBody(brush, tornado);
  drawStreaks(brush, tornado);
  // The cloud that it hangs from hides its upper end.
  puff(brush, colours.cloud, 0.95, [
    middle,
    top,
    2.1 * wide,
    12 * size,
  ]);
  puff(brush, colours.cloud, 1, [
    middle,
    top,
    1.5 * wide,
    6 * size,
  ]);
  for (let n = 0; n < 14; n++) {
    const from = 7 * noise(n) + tornado.phase * 0.1;
    const reach = funnelRadius(radius, 1) * (0.9 + 0.05 * n);
    const ring = arc(
      [x, y, ground + column],
      reach,
      from,
      from + 1.5,
    );
    stroke(brush, faded(colours.cloudEdge, 0.12), size * 0.7, ring);
  }
}

/** Level bands, each shaded from its lit side to its dark one. */
function drawBody(brush: Brush, tornado: Tornado): void {
  const { context, camera, colours } = brush;
  const { x, y, ground, column, radius, phase } = tornado;
  const [light, mid, dark] = colours.funnel;
  const shading = context.createLinearGradient(-1, 0, 1, 0);
  shading.addColorStop(0, faded(dark, 0));
  shading.addColorStop(0.1, faded(dark, 0.9));
  shading.addColorStop(0.35, faded(dark, 0.92));
  shading.addColorStop(0.68, faded(mid, 0.9));
  shading.addColorStop(0.88, faded(light, 0.85));
  shading.addColorStop(1, faded(light, 0));

  const { a: density, e, f } = context.getTransform();
  const rowOf = (height: number) =>
    Math.round(density * down(camera, y, ground + height * column));
  const [top, bottom] = [Math.max(0, rowOf(1)), rowOf(0)];
  const rows = Math.ceil((bottom - top) / BANDS / 3) || 1;
  context.save();
  context.fillStyle = shading;
  for (let row = top; row < bottom; row += rows) {
    const height = (bottom - row) / (bottom - rowOf(1));
    const ripple =
      0.03 * Math.sin(23 * height - 2 * phase) +
      0.015 * Math.sin(59 * height - 3 * phase);
    const half = funnelRadius(radius, height) * (1.08 + ripple);
    const middle = across(camera, x + radius * ripple, y);
    const width = half * zoom(camera, y) * density;
    context.setTransform(
      width,
      0,
      0,
      1,
      middle * density + e,
      Math.round(f),
    );
    context.globalAlpha = Math.min(
      1,
      7 * height,
      14 * (1 - height),
    );
    context.fillRect(-1, row, 2, rows);
  }
  context.restore();
}

/** Wisps that wind up the near side, so that it is seen to turn. */
function drawStreaks(brush: Brush, tornado: Tornado): void {
  const { x, y, ground, column, radius, phase } = tornado;
  const { colours, camera } = brush;
  brush.context.lineCap = 'round';
  for (let n = 0; n < STREAKS; n++) {
    // Whole tenths of a turn, as the phase wraps after ten.
    const climb = (n / STREAKS + phase / (10 * Math.PI) + 1) % 1;
    const turned = phase * (1 + (n % 9) / 10) + 7 * noise(n);
    const start = (turned % (2 * Math.PI)) - 0.5;
    const from = Math.max(Math.PI, start);
    const to = Math.min(2 * Math.PI, start + 1 + noise(n + 0.5));
    if (to <= from) continue;

    const wisp = arc(
      [x, y, ground + climb * column],
      funnelRadius(radius, climb),
      from,
      to,
    ).map(([east, north, z]): Point => [
      east,
      north,
      z + 0.16 * (east - x),
    ]);
    const colour = n % 3 ? colours.streak : colours.funnel[2];
    const strength =
      Math.sin(Math.PI * climb) * Math.min(1, to - from);
    const width =
      zoom(camera, y) * (0.15 + 0.5 * noise(n + 0.2) ** 2);
    stroke(brush, faded(colour, 0.3 * strength), width, wisp);
  }
}
