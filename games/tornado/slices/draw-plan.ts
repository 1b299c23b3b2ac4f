import { columnShare } from '../field/place';
import { funnelRadius } from '../field/size';
import type { Tornado } from '../field/tornado';
import { scaleOf, toX, toY, type Panel } from './layout';
import {
  circle,
  drawProbe,
  line,
  outline,
  RINGS,
  type Pen,
} from './pen';
import type { Sight } from './sight';

/** The marks on the horizontal slice. */
export function drawPlan(
  pen: Pen,
  panel: Panel,
  { axis, cut, probe }: Sight,
  tornadoes: Tornado[],
): void {
  const scale = scaleOf(panel).x;
  for (const tornado of tornadoes) {
    const [x, y] = [toX(panel, tornado.x), toY(panel, tornado.y)];
    const isSelected = tornado.x === axis.x && tornado.y === axis.y;
    for (const { radii, dash } of RINGS.slice(
      0,
      isSelected ? 3 : 1,
    )) {
      circle(pen, x, y, radii * tornado.radius * scale);
      outline(pen, 1, dash);
    }
    const height = columnShare(tornado, probe.z - tornado.ground);
    const funnel = funnelRadius(tornado.radius, height) * scale;
    // Near the ground, the funnel is the core wall.
    if (funnel < tornado.radius * scale + 2) continue;
    circle(pen, x, y, funnel);
    outline(pen, 1.4, [], 0.9);
  }

  const [x, y] = [toX(panel, axis.x), toY(panel, axis.y)];
  const [dx, dy] = [
    cut.x * 2 * panel.width,
    cut.y * 2 * panel.width,
  ];
  line(pen, x - dx, y + dy, x + dx, y - dy);
  outline(pen, 1.2);
  drawProbe(pen, toX(panel, probe.x), toY(panel, probe.y));
}
