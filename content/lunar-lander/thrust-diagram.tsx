'use client';

import { useLocale, useTranslations } from 'next-intl';
import { useState, type KeyboardEvent, type MouseEvent } from 'react';
import { formatReadout } from '@/components/game/readout';
import { cos, sin, tilt } from '@/games/lander/angle';
import { PARTS } from '@/games/lander/craft-parts';
import { clamp } from '@/games/lander/maths';
import { SETTINGS } from '@/games/lander/settings';
import type { Point } from '@/lib/engine/game';
import styles from './thrust-diagram.module.css';

const THRUST = SETTINGS.thrust.initial;
const GRAVITY = SETTINGS.gravity.initial;
/** Units of the picture for 1 m/s². */
const SCALE = 34;
const CENTRE = { x: 0, y: 0 };

const KEY_TURNS: Record<string, number | undefined> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 15,
  PageDown: -15,
  End: 360,
  Home: -360,
};

/** The engine's push, split into its two parts, for an angle that the reader chooses. */
export function ThrustDiagram() {
  const t = useTranslations('game.diagram');
  const locale = useLocale();
  const [angle, setAngle] = useState(30);
  const across = THRUST * sin(angle);
  const down = THRUST * -cos(angle);
  const tip = { x: SCALE * across, y: SCALE * down };
  const corner = { x: 0, y: tip.y };
  const show = (value: number) => formatReadout(value, { digits: 2, unit: 'm/s²' }, locale);
  const effect = t(down + GRAVITY < 0 ? 'slows' : 'falls');

  function aim({ currentTarget, clientX, clientY }: MouseEvent): void {
    const box = currentTarget.closest('svg')!.getBoundingClientRect();
    const x = clientX - box.left - box.width / 2;
    const y = clientY - box.top - box.height / 2;
    setAngle(Math.round(tilt((Math.atan2(x, -y) * 180) / Math.PI)));
  }

  function turn(event: KeyboardEvent): void {
    const change = KEY_TURNS[event.key];
    if (change === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    setAngle(clamp(angle + change * (event.shiftKey ? 15 : 1), -180, 180));
  }

  return (
    <figure className={styles.diagram}>
      <svg viewBox="-165 -165 330 330" role="group" aria-label={t('label')} onClick={aim}>
        <circle r={SCALE * THRUST} className={styles.guide} />
        <path d="M-155 0H155M0-155V155" className={styles.guide} />
        <Craft angle={angle} />
        <Arrow from={CENTRE} to={{ x: 0, y: SCALE * GRAVITY }} className={styles.gravity} />
        <Arrow from={CENTRE} to={corner} className={styles.down} />
        <Arrow from={corner} to={tip} className={styles.across} />
        <Arrow from={CENTRE} to={tip} className={styles.thrust} />
        <g
          className={styles.handle}
          transform={`translate(${tip.x} ${tip.y})`}
          role="slider"
          tabIndex={0}
          aria-label={t('angle')}
          aria-valuemin={-180}
          aria-valuemax={180}
          aria-valuenow={angle}
          aria-valuetext={`${angle}°. ${t('across')} ${show(across)}. ${t('down')} ${show(down)}. ${effect}`}
          onPointerDown={({ currentTarget, pointerId }) =>
            currentTarget.setPointerCapture(pointerId)
          }
          onPointerMove={(event) =>
            event.currentTarget.hasPointerCapture(event.pointerId) && aim(event)
          }
          onKeyDown={turn}
        >
          <circle r="28" />
          <circle r="15" />
        </g>
      </svg>

      <figcaption>
        <dl>
          <Term name={t('angle')} line={styles.thrust} value={`${angle}°`} />
          <Term name={t('across')} line={styles.across} value={show(across)}>
            {`${THRUST} × sin(${angle}°)`}
          </Term>
          <Term name={t('down')} line={styles.down} value={show(down)}>
            {`${THRUST} × -cos(${angle}°)`}
          </Term>
          <Term name={t('gravity')} line={styles.gravity} value={show(GRAVITY)} />
        </dl>
        <p>{effect}</p>
        <p className={`needs-script ${styles.hint}`}>{t('hint')}</p>
      </figcaption>
    </figure>
  );
}

function Craft({ angle }: { angle: number }) {
  return (
    <g className={styles.craft} transform={`rotate(${angle}) scale(8)`}>
      <polygon points="-0.8,2.1 -1.1,3.4 0,8 1.1,3.4 0.8,2.1" className={styles.flame} />
      {PARTS.map(({ points }, index) => (
        <polyline key={index} points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />
      ))}
    </g>
  );
}

function Arrow({ from, to, className }: { from: Point; to: Point; className: string }) {
  const length = Math.round(Math.hypot(to.x - from.x, to.y - from.y));
  if (length < 2) return null;
  const bearing = Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI);
  const head = Math.min(11, length);
  return (
    <g className={className} transform={`translate(${from.x} ${from.y}) rotate(${bearing})`}>
      <path d={`M0 0H${length - head}`} />
      <polygon points={`${length},0 ${length - head},-5 ${length - head},5`} />
    </g>
  );
}

function Term(props: { name: string; line: string; value: string; children?: string }) {
  return (
    <div>
      <dt>
        <svg viewBox="0 -6 30 12" aria-hidden="true">
          <Arrow from={CENTRE} to={{ x: 30, y: 0 }} className={props.line} />
        </svg>
        {props.name}
      </dt>
      <dd>
        {props.children && <code>{props.children}</code>} <strong>{props.value}</strong>
      </dd>
    </div>
  );
}
