import type { Frame } from '@/lib/engine/paint';
import type { Series } from '@/lib/time/tracer';
import { pointOf } from '@/lib/time/what-if';
import styles from './what-if.module.css';

/** Closer than this to the last point drawn, a point would not show. */
const SMALLEST_STEP = 0.003;
/** Further than this, the player left by one edge and came back by the other. */
const JUMP = 0.5;
const MOST_POINTS = 4_000;

function outline(path: Series, from: number, to: number): string {
  const stride = Math.ceil((to - from + 1) / MOST_POINTS);
  let last = { x: Infinity, y: Infinity };
  let commands = '';
  for (let sample = from; sample < to + stride; sample += stride) {
    const point = pointOf(path, Math.min(sample, to));
    const distance = Math.hypot(point.x - last.x, point.y - last.y);
    if (Number.isNaN(distance) || (distance < SMALLEST_STEP && sample < to)) continue;
    commands += `${distance > JUMP ? 'M' : 'L'}${point.x.toFixed(4)} ${point.y.toFixed(4)}`;
    last = point;
  }
  return commands;
}

interface Props {
  was: Series;
  would: Series;
  parting: number;
  frame: Frame;
  /** How many samples to draw on either side of the parting. */
  trail?: number;
}

/** Both paths over the canvas, with a ring where they part. */
export function Paths({ was, would, parting, frame, trail = Infinity }: Props) {
  const line = (path: Series) =>
    outline(path, Math.max(0, parting - trail), Math.min(path.length - 1, parting + trail));
  const { left, top, size } = frame;
  const fork = pointOf(was, Math.max(0, parting - 1));

  return (
    <>
      <svg viewBox={`${left} ${top} ${size} ${size}`} preserveAspectRatio="none">
        <path className={styles.wasPath} d={line(was)} />
        <path className={styles.wouldPath} d={line(would)} />
      </svg>
      <span
        className={styles.fork}
        style={{
          left: `${(100 * (fork.x - left)) / size}%`,
          top: `${(100 * (fork.y - top)) / size}%`,
        }}
      />
    </>
  );
}
