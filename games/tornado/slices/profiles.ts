import type { Tornado } from '../field/tornado';
import { toX, toY, valueAt, type Panel } from './layout';
import { burgersRott, measureOnCut, rankine } from './measure';
import { drawProbe, line, within, type Pen } from './pen';
import type { Extent, Sight } from './sight';

export const REFERENCES = {
  rankine: { shape: rankine, dash: [5, 3] },
  burgersRott: { shape: burgersRott, dash: [1.5, 2.5] },
};

/** The textbook vortices only turn. */
export function hasReferences({ quantity }: Sight): boolean {
  return quantity === 'speed' || quantity === 'swirl';
}

/** A quantity at a point of the vertical slice. */
type Reading = (along: number, z: number) => number;

/** The profile along the probe's row, or up its column. */
export function drawProfile(
  pen: Pen,
  panel: Panel,
  way: 'radial' | 'column',
  sight: Sight,
  selected: Tornado,
  tornadoes: Tornado[],
): void {
  const { context, colours } = pen;
  const { probe, values } = sight;
  const isRadial = way === 'radial';
  const extent: Extent = isRadial
    ? sight.along
    : [sight.ground, sight.altitude[1]];

  const field: Reading = (along, z) =>
    measureOnCut(sight, tornadoes, along, z);
  const place = (at: number, value: number): [number, number] =>
    isRadial
      ? [toX(panel, at), toY(panel, value)]
      : [toX(panel, value), toY(panel, at)];

  function trace(reading: Reading): void {
    const points = isRadial ? panel.width >> 1 : panel.height >> 2;
    context.beginPath();
    for (let point = 0; point <= points; point++) {
      const at = valueAt(extent, point / points);
      const value = isRadial
        ? reading(at, probe.z)
        : reading(probe.along, at);
      context.lineTo(...place(at, value));
    }
  }

  within(pen, panel, () => {
    context.lineWidth = 1;
    context.strokeStyle = colours.grid;
    for (const part of [0, 0.5, 1]) {
      const value = valueAt(values, part);
      line(
        pen,
        ...place(extent[0], value),
        ...place(extent[1], value),
      );
      context.stroke();
    }

    trace(field);
    context.lineWidth = 1.8;
    context.lineJoin = 'bevel';
    context.strokeStyle = colours.curve;
    context.stroke();
    context.lineTo(...place(extent[1], 0));
    context.lineTo(...place(extent[0], 0));
    context.fillStyle = `${colours.curve}1f`;
    context.fill();

    context.lineWidth = 1;
    context.strokeStyle = colours.reference;
    const at = isRadial ? probe.along : probe.z;
    line(
      pen,
      ...place(at, 2 * values[0]),
      ...place(at, 2 * values[1]),
    );
    context.stroke();

    if (hasReferences(sight)) {
      const { peakWind, radius } = selected;
      for (const { shape, dash } of Object.values(REFERENCES)) {
        trace(
          (along) => peakWind * shape(Math.abs(along) / radius),
        );
        context.setLineDash(dash);
        context.stroke();
      }
      context.setLineDash([]);
    }
    drawProbe(pen, ...place(at, field(probe.along, probe.z)));
  });
}
