import { useTranslations } from 'next-intl';
import type { ComponentProps, MouseEvent, PointerEvent } from 'react';
import { fromX, fromY, toX, toY, type Panel } from '@/games/tornado/slices/layout';
import { clamp, slotsInUse } from '@/games/tornado/slices/settings';
import type { Sight } from '@/games/tornado/slices/sight';
import type { Point, Settings } from '@/lib/engine/game';
import styles from './overlay.module.css';
import type { LayerProps } from './layer';
import { change } from './link';
import { aimAt, cutAt, moveTornado, probeAlong, probeOnPlan } from './moves';

/** What holding the pointer at a point of a panel does. The point is in the panel's units. */
type Drag = (settings: Settings, point: Point) => Settings;

const onRadial: Drag = (settings, { x }) => probeAlong(settings, x);
const onColumn: Drag = (settings, { y }) => cutAt(settings, y);
const onSection: Drag = (...at) => ({ ...onRadial(...at), ...onColumn(...at) });

function dragging(panel: Panel, drag: Drag): ComponentProps<'div'> {
  function follow({ currentTarget, clientX, clientY }: MouseEvent): void {
    const origin = currentTarget.parentElement!.getBoundingClientRect();
    const x = clamp(fromX(panel, clientX - origin.left), ...panel.across);
    const y = clamp(fromY(panel, clientY - origin.top), ...panel.up);
    change((settings) => drag(settings, { x, y }));
  }
  const isHeld = (event: PointerEvent) => event.currentTarget.hasPointerCapture(event.pointerId);

  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      // A finger that lands on a panel may only be about to scroll the page.
      if (event.pointerType !== 'touch' && isPanel(event)) follow(event);
    },
    onPointerMove: (event) => isHeld(event) && follow(event),
    onPointerUp: (event) => isHeld(event) && isPanel(event) && follow(event),
  };
}

const isPanel = ({ currentTarget }: PointerEvent) => currentTarget.hasAttribute('data-panel');

/** Where the vertical slice's line is about to leave the plan, in pixels. */
function endOfCut(plan: Panel, { axis, cut }: Sight): Point {
  const [x, y] = [toX(plan, axis.x), toY(plan, axis.y)];
  const [right, bottom] = [plan.left + plan.width, plan.top + plan.height];
  const toSide = (cut.x > 0 ? right - x : x - plan.left) / Math.abs(cut.x);
  const toEnd = (cut.y > 0 ? y - plan.top : bottom - y) / Math.abs(cut.y);
  const reach = Math.min(toSide || Infinity, toEnd || Infinity) - 12;
  return {
    x: clamp(x + reach * cut.x, plan.left, right),
    y: clamp(y - reach * cut.y, plan.top, bottom),
  };
}

export function Handles({ layout, sight, settings }: LayerProps) {
  const t = useTranslations('game.figure');
  const { plan, section } = layout;
  const { probe, ground, altitude } = sight;
  const slots = slotsInUse(settings);
  const end = endOfCut(plan, sight);
  const level = toY(section, probe.z);
  const height = probe.z - ground;
  const drags = { plan: probeOnPlan, section: onSection, radial: onRadial, column: onColumn };

  /** Centres a handle on a point of the plan, or hides it if that is out of sight. */
  const onPlan = (x: number, y: number) => ({
    style: { left: toX(plan, x), top: toY(plan, y) },
    hidden: x !== clamp(x, ...plan.across) || y !== clamp(y, ...plan.up),
  });

  return (
    <>
      {Object.entries(drags).map(([name, drag]) => {
        const panel = layout[name as keyof typeof drags];
        if (!panel) return null;
        const { left, top, width, height } = panel;
        const style = { left, top, width, height };
        return <div key={name} data-panel={name} style={style} {...dragging(panel, drag)} />;
      })}

      <div className={styles.grip} {...onPlan(probe.x, probe.y)} {...dragging(plan, probeOnPlan)} />
      <div
        className={styles.grip}
        style={{ left: toX(section, probe.along), top: level }}
        {...dragging(section, onSection)}
      />

      <div
        className={styles.knob}
        data-handle="bearing"
        role="slider"
        tabIndex={0}
        title={t('bearing')}
        aria-valuemax={359}
        aria-valuenow={settings.bearing}
        aria-valuetext={`${settings.bearing}°`}
        style={{ left: end.x, top: end.y, rotate: `${settings.bearing - 90}deg` }}
        {...dragging(plan, aimAt)}
      />
      <div
        className={styles.knob}
        data-handle="height"
        role="slider"
        tabIndex={0}
        title={t('height')}
        aria-orientation="vertical"
        aria-valuemax={altitude[1] - ground}
        aria-valuenow={height}
        aria-valuetext={t('metres', { height })}
        style={{ left: section.left + 12, top: level }}
        {...dragging(section, onColumn)}
      />

      {slots.length > 1 &&
        slots.map((slot) => (
          <div
            key={slot}
            className={styles.tornado}
            data-slot={slot}
            role="button"
            tabIndex={0}
            aria-label={t('moveTornado', { number: slot + 1 })}
            aria-pressed={slot === settings.selected}
            onFocus={() => change({ selected: slot })}
            {...onPlan(settings[`x${slot}`], settings[`y${slot}`])}
            {...dragging(plan, (_, to) => moveTornado(slot, to))}
          >
            <span>{slot + 1}</span>
          </div>
        ))}
    </>
  );
}
