'use client';

import { useTranslations } from 'next-intl';
import { useState } from 'react';
import type { Stay } from '@/games/breakout/slab';
import { add, clamp, scale } from '@/games/breakout/vector';
import { RADIUS, type Box } from '@/games/breakout/world';
import type { Point } from '@/lib/engine/game';
import styles from './sweep-diagram.module.css';
import { SweepHandle } from './sweep-handle';
import { BRICK, GROWN, HEIGHT, study, WIDTH } from './sweep-study';

const rect = ({ left, right, top, bottom }: Box) => ({
  x: left,
  y: top,
  width: right - left,
  height: bottom - top,
});
const line = (a: Point, b: Point) => `M${a.x} ${a.y}L${b.x} ${b.y}`;

/** A sweep against one brick, along a path that the reader chooses. */
export function SweepDiagram() {
  const t = useTranslations('game.diagram');
  const [start, setStart] = useState({ x: 9, y: 21 });
  const [end, setEnd] = useState({ x: 29, y: 3 });
  const { path, stays, impact, verdict, face, tunnels } = study(start, end);
  const contact = impact && add(start, scale(path, impact.time));
  const summary = `${t(verdict, { face, time: impact?.time ?? 0 })} ${tunnels ? t('tunnels') : ''}`;
  const describe = (point: Point) => `${t('place', { ...point })} ${summary}`;

  return (
    <figure className={styles.diagram}>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="group" aria-label={t('label')}>
        <rect {...rect({ ...GROWN, top: 0, bottom: HEIGHT })} className={styles.x} />
        <rect {...rect({ ...GROWN, left: 0, right: WIDTH })} className={styles.y} />
        <rect {...rect(GROWN)} className={styles.grown} />
        <rect {...rect(BRICK)} rx="0.9" className={styles.brick} />
        <path d={line(start, end)} className={styles.whole} />
        <path d={line(start, contact ?? end)} className={styles.travelled} />
        {contact && <circle cx={contact.x} cy={contact.y} r={RADIUS} className={styles.ball} />}
        <g className={styles.times} aria-hidden="true">
          <SweepTime at={start}>0</SweepTime>
          <SweepTime at={end}>1</SweepTime>
        </g>
        <SweepHandle at={start} label={t('start')} text={describe(start)} onMove={setStart} />
        <SweepHandle at={end} label={t('end')} text={describe(end)} onMove={setEnd} />
      </svg>

      <figcaption>
        <dl>
          <Span name="x" stay={stays.x} />
          <Span name="y" stay={stays.y} />
          <Span name="both" stay={stays.both} />
        </dl>
        <p className={styles.verdict}>{summary}</p>
        <p className={`needs-script ${styles.hint}`}>{t('hint')}</p>
      </figcaption>
    </figure>
  );
}

function SweepTime({ at, children }: { at: Point; children: string }) {
  return (
    <>
      <circle cx={at.x} cy={at.y} r={RADIUS} />
      <text x={at.x} y={at.y + 0.53}>
        {children}
      </text>
    </>
  );
}

/** The times spent in a slab, in words and as a bar that runs from 0 to 1. */
function Span({ name, stay: { enter, exit } }: { name: 'x' | 'y' | 'both'; stay: Stay }) {
  const t = useTranslations('game.diagram');
  const from = clamp(enter, 0, 1);
  const share = Math.max(clamp(exit, 0, 1) - from, 0);
  const kind = enter >= exit ? 'never' : exit === Infinity ? 'always' : 'stay';
  return (
    <div>
      <dt>{t(name)}</dt>
      <dd className={styles.track} aria-hidden="true">
        <span
          className={styles[name]}
          style={{ marginLeft: `${100 * from}%`, width: `${100 * share}%` }}
        />
      </dd>
      {/* Adding 0 turns -0 into 0, which is printed without a sign. */}
      <dd>{t(kind, { enter: enter + 0, exit: exit + 0 })}</dd>
    </div>
  );
}
