import { funnelRadius } from '../field/size';
import type { Tornado } from '../field/tornado';
import { toX, toY, type Panel } from './layout';
import { drawProbe, line, outline, RINGS, type Pen } from './pen';
import type { Sight } from './sight';

/** The marks on the vertical slice, through `tornado`'s axis. */
export function drawSection(
  pen: Pen,
  panel: Panel,
  { probe }: Sight,
  tornado: Tornado,
): void {
  const ground = toY(panel, tornado.ground);
  for (const side of [-1, 1]) {
    for (const { radii, dash } of RINGS) {
      const x = toX(panel, side * radii * tornado.radius);
      line(pen, x, ground, x, panel.top);
      outline(pen, 1, dash, 0.55);
    }
    traceFunnel(pen, panel, tornado, side);
    outline(pen, 1.4, [], 0.9);
  }
  drawCloud(pen, panel, toY(panel, tornado.cloudBaseAltitude));
  drawGround(pen, panel, ground);

  const y = toY(panel, probe.z);
  line(pen, panel.left, y, panel.left + panel.width, y);
  outline(pen, 1.2);
  drawProbe(pen, toX(panel, probe.along), y);
}

function traceFunnel(
  { context }: Pen,
  panel: Panel,
  { radius, ground, column }: Tornado,
  side: number,
): void {
  context.beginPath();
  for (let height = 0; height <= 1; height += 1 / 32) {
    context.lineTo(
      toX(panel, side * funnelRadius(radius, height)),
      toY(panel, ground + height * column),
    );
  }
}

function drawCloud(pen: Pen, panel: Panel, base: number): void {
  const { context, colours } = pen;
  const { left, top, width } = panel;
  if (base < top) return;

  const veil = context.createLinearGradient(0, top, 0, base);
  veil.addColorStop(0, `${colours.cloud}70`);
  veil.addColorStop(1, `${colours.cloud}28`);
  context.fillStyle = veil;
  context.fillRect(left, top, width, base - top);
  line(pen, left, base, left + width, base);
  outline(pen, 1, [], 0.8);
}

function drawGround(pen: Pen, panel: Panel, level: number): void {
  const { context, colours } = pen;
  const { left, width } = panel;
  const depth = panel.top + panel.height - level;
  context.fillStyle = colours.soil;
  context.fillRect(left, level, width, depth);

  context.strokeStyle = `${colours.ink}55`;
  context.lineWidth = 1;
  for (let x = left; x < left + width + 6; x += 6) {
    line(pen, x, level, x - 6, level + 6);
    context.stroke();
  }
  line(pen, left, level, left + width, level);
  outline(pen, 1.4);
}
