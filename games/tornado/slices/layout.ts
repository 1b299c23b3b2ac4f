import { arrange, type Box } from './boxes';
import type { Extent, Sight } from './sight';

/** A box with a scale: `across` runs rightward, and `up` upward. */
export interface Panel extends Box {
  across: Extent;
  up: Extent;
}

export interface Layout {
  /** The horizontal slice. */
  plan: Panel;
  /** The vertical slice. */
  section: Panel;
  radial?: Panel;
  /** The vertical profile, which shares the section's altitudes. */
  column?: Panel;
  legend?: Panel;
}

export function layOut(
  sight: Sight,
  width: number,
  height: number,
  arrangement = arrange,
): Layout {
  const { east, north, along, altitude, values } = sight;
  const { plan, section, radial, column, legend } = arrangement(
    width,
    height,
  );
  const panel = (box: Box, across: Extent, up: Extent) => ({
    ...box,
    across,
    up,
  });
  // Gusts and sums go past the last colour, and a curve can follow.
  const plotted: Extent = [1.3 * values[0], 1.3 * values[1]];
  // The plan keeps one scale both ways, so its longer side sees more.
  const side = Math.min(plan.width, plan.height);
  return {
    plan: panel(
      plan,
      widen(east, plan.width / side),
      widen(north, plan.height / side),
    ),
    section: panel(section, along, altitude),
    radial: radial && panel(radial, along, plotted),
    column: column && panel(column, plotted, altitude),
    legend: legend && panel(legend, values, [0, 1]),
  };
}

function widen([from, to]: Extent, factor: number): Extent {
  const extra = ((to - from) * (factor - 1)) / 2;
  return [from - extra, to + extra];
}

/** How far along an extent a value lies, from 0 to 1. */
export function share([from, to]: Extent, value: number): number {
  return (value - from) / (to - from);
}

export function valueAt([from, to]: Extent, part: number) {
  return from + part * (to - from);
}

export function toX(panel: Panel, value: number): number {
  return panel.left + panel.width * share(panel.across, value);
}

export function toY(panel: Panel, value: number): number {
  return panel.top + panel.height * (1 - share(panel.up, value));
}

export function fromX(panel: Panel, x: number): number {
  return valueAt(panel.across, (x - panel.left) / panel.width);
}

export function fromY(panel: Panel, y: number): number {
  return valueAt(panel.up, 1 - (y - panel.top) / panel.height);
}

/** Pixels for one unit, rightward and upward. */
export function scaleOf(panel: Panel) {
  return {
    x: toX(panel, 1) - toX(panel, 0),
    y: toY(panel, 0) - toY(panel, 1),
  };
}
