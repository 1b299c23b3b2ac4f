import type { KeyboardEvent, PointerEvent } from 'react';
import { add, clamp } from '@/games/breakout/vector';
import type { Point } from '@/lib/engine/game';
import styles from './sweep-diagram.module.css';
import { HEIGHT, WIDTH } from './sweep-study';

const NUDGES: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const MARGIN = 2;

interface Props {
  at: Point;
  label: string;
  /** What a screen reader says after each move. */
  text: string;
  onMove: (to: Point) => void;
}

/** One end of the path. It moves by whole units, so that a path can be exactly upright. */
export function SweepHandle({ at, label, text, onMove }: Props) {
  function move({ x, y }: Point): void {
    onMove({
      x: clamp(Math.round(x), MARGIN, WIDTH - MARGIN),
      y: clamp(Math.round(y), MARGIN, HEIGHT - MARGIN),
    });
  }

  function drag({ currentTarget, pointerId, clientX, clientY }: PointerEvent<SVGGElement>): void {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, top, width } = currentTarget.ownerSVGElement!.getBoundingClientRect();
    move({ x: ((clientX - left) * WIDTH) / width, y: ((clientY - top) * WIDTH) / width });
  }

  function nudge(event: KeyboardEvent): void {
    const change = NUDGES[event.key];
    if (change === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    move(add(at, change));
  }

  return (
    <g
      className={styles.handle}
      transform={`translate(${at.x} ${at.y})`}
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={MARGIN}
      aria-valuemax={WIDTH - MARGIN}
      aria-valuenow={at.x}
      aria-valuetext={text}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={drag}
      onKeyDown={nudge}
    >
      <circle r="2.4" />
      <circle r="1.5" />
    </g>
  );
}
