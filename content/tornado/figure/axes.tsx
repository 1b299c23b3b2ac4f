import { toX, toY, valueAt, type Panel } from '@/games/tornado/slices/layout';
import type { Extent } from '@/games/tornado/slices/sight';
import type { LayerProps } from './layer';
import { niceStep } from './moves';
import { useNumber } from './use-number';

/** Round values, at least `gap` pixels apart. */
function roundTicks([from, to]: Extent, pixels: number, gap: number): number[] {
  const step = niceStep(((to - from) * gap) / pixels);
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, i) => (first + i) * step);
}

/** A colour scale is already round, so it is cut into equal parts. */
function evenTicks(extent: Extent, parts: number): number[] {
  return Array.from({ length: parts + 1 }, (_, i) => valueAt(extent, i / parts));
}

const across = (panel: Panel) => roundTicks(panel.across, panel.width, 34);
const up = (panel: Panel) => roundTicks(panel.up, panel.height, 32);

export function Axes({ layout, sight: { values } }: LayerProps) {
  const { plan, section, radial, column, legend } = layout;
  const scale = (pixels: number) => evenTicks(values, pixels > 180 ? 4 : pixels > 50 ? 2 : 1);
  return (
    <>
      <Frame panel={plan} below={across(plan)} beside={up(plan)} />
      <Frame panel={section} below={across(section)} beside={up(section)} />
      {radial && <Frame panel={radial} below={across(radial)} beside={scale(radial.height)} />}
      {column && <Frame panel={column} below={scale(column.width - 20)} />}
      {legend && <Frame panel={legend} below={scale(legend.width)} />}
    </>
  );
}

function Frame({
  panel,
  below,
  beside = [],
}: {
  panel: Panel;
  below: number[];
  beside?: number[];
}) {
  const number = useNumber();
  const { left, top, width, height } = panel;
  const bottom = top + height;
  const ticks = [
    ...below.map((value) => `M${toX(panel, value)} ${bottom}v4`),
    ...beside.map((value) => `M${left} ${toY(panel, value)}h-4`),
  ];
  return (
    <>
      <path d={`M${left} ${top}h${width}v${height}h${-width}z${ticks.join('')}`} />
      {below.map((value, i) => (
        <text key={i} x={toX(panel, value)} y={bottom + 15} textAnchor="middle">
          {number(value)}
        </text>
      ))}
      {beside.map((value, i) => (
        <text key={i} x={left - 7} y={toY(panel, value) + 3.5} textAnchor="end">
          {number(value)}
        </text>
      ))}
    </>
  );
}
