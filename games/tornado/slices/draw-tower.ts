import { totalWind } from '../field/sum';
import type { Tornado } from '../field/tornado';
import { drawArrow } from './flow';
import { toX, toY, type Panel } from './layout';
import { outline, type Pen } from './pen';
import type { Sight } from './sight';

const FLOORS = 11;
/** One floor's share of the column: the sixth is halfway up. */
const STOREY = 1 / FLOORS;

/** A tower at the probe, with the updraft that each floor takes. */
export function drawTower(
  pen: Pen,
  panel: Panel,
  { probe }: Sight,
  { ground, column, peakWind }: Tornado,
  tornadoes: Tornado[],
): void {
  const { context, colours } = pen;
  const altitude = (floor: number) =>
    ground + floor * STOREY * column;
  const lifts = Array.from(
    { length: FLOORS - 1 },
    (_, floor) =>
      totalWind(tornadoes, probe.x, probe.y, altitude(floor + 0.5))
        .z,
  );
  const x = toX(panel, probe.along);

  lifts.forEach((lift, floor) => {
    const top = toY(panel, altitude(floor + 1));
    const height = toY(panel, altitude(floor)) - top;
    const isWorst = lift === Math.max(...lifts);
    context.beginPath();
    context.rect(x - 10, top, 20, height);
    context.fillStyle = isWorst ? colours.ink : colours.paper;
    context.fill();
    outline(pen, 1);
    context.fillStyle = isWorst ? colours.paper : colours.ink;
    const half = (0.7 * height * lift) / peakWind;
    drawArrow(context, x, top + height / 2, 0, -half);
  });
}
