import { extent, nice, ticks } from 'd3-array';
import { useLocale } from 'next-intl';
import type { ReactNode } from 'react';
import styles from './plot.module.css';

export interface Line {
  name: string;
  points: [x: number, y: number][];
  /** Which of the four colours and dash patterns to use. */
  style: number;
}

interface Props {
  /** What the plot shows, for those who cannot see it. */
  label: string;
  lines: Line[];
  xUnit: string;
  /** Marks one value of x with a vertical line. */
  cursor?: number;
  /** The range of y. Without it, the range of the lines. */
  range?: [number, number];
  yTicks?: number;
}

/** A line plot that fills its parent. Only its lines stretch: the labels are ordinary text. */
export function Plot({ label, lines, xUnit, cursor, range, yTicks = 2 }: Props) {
  const locale = useLocale();
  const points = lines.flatMap((line) => line.points);
  const [left = 0, right = 1] = extent(points, ([x]) => x);
  const [least = 0, most = 1] = range ?? extent(points, ([, y]) => y);
  const [bottom, top] = least === most ? [least - 1, most + 1] : nice(least, most, yTicks);
  const across = (x: number) => (100 * (x - left)) / (right - left || 1);
  const down = (y: number) => (100 * (top - y)) / (top - bottom);
  const format = (value: number) =>
    value.toLocaleString(locale, { notation: Math.abs(value) < 1e5 ? 'standard' : 'compact' });

  // A gap in the values is a gap in the line.
  const outline = ({ points }: Line) =>
    points
      .map(([x, y], i) => {
        const command = Number.isFinite(points[i - 1]?.[1]) ? 'L' : 'M';
        return Number.isFinite(y) ? `${command}${across(x).toFixed(2)} ${down(y).toFixed(2)}` : '';
      })
      .join('');

  return (
    <div className={styles.plot} role="img" aria-label={label}>
      {ticks(bottom, top, yTicks).map((y) => (
        <span key={y} className={styles.level} style={{ top: `${down(y)}%` }}>
          <span>{format(y)}</span>
        </span>
      ))}
      {ticks(left, right, 4).map((x) => (
        <span key={x} className={styles.mark} style={{ left: `${across(x)}%` }}>
          {format(x)}&nbsp;{xUnit}
        </span>
      ))}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        {lines.map((line) => (
          <path key={line.name} data-style={line.style} d={outline(line)} />
        ))}
      </svg>
      {cursor !== undefined && (
        <span className={styles.cursor} style={{ left: `${Math.min(100, across(cursor))}%` }} />
      )}
    </div>
  );
}

/** A sample of a line, beside its name. */
export function Key({ style, children }: { style: number; children: ReactNode }) {
  return (
    <span className={styles.key}>
      <svg viewBox="0 0 20 4" aria-hidden="true">
        <path data-style={style} d="M1 2H19" />
      </svg>
      {children}
    </span>
  );
}
