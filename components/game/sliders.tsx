'use client';

import { useLocale, useTranslations } from 'next-intl';
import { useId } from 'react';
import type { SettingRange } from '@/lib/engine/game';
import { Button } from '../ui/button';
import { formatReadout } from './readout';
import styles from './sliders.module.css';
import { useStage } from './stage-context';
import { useLabel } from './use-label';

const MAX_DIGITS = 6;

/** A slider for each of the game's settings, or for those named. It acts on the game under way. */
export function Sliders({ names }: { names?: string[] }) {
  const t = useTranslations('stage');
  const { game, shippedGame, display, playerRef, command } = useStage();
  const ranges = Object.entries(game.settings).filter(
    ([name]) => names?.includes(name) ?? name in shippedGame.settings,
  );
  const moved = ranges
    .map(([name, { initial }]) => [name, initial] as const)
    .filter(([name, initial]) => (display.settings[name] ?? initial) !== initial);

  return (
    <div
      className={styles.sliders}
      role="group"
      aria-label={t('settings')}
      data-roomy
      data-moved={moved.length > 0 || undefined}
    >
      {ranges.map(([name, range]) => (
        <Slider
          key={name}
          name={name}
          range={range}
          value={display.settings[name] ?? range.initial}
          onChange={(value) => playerRef.current?.changeSetting(name, value)}
          // After a drag, the arrow keys are for the game again.
          onRelease={() => command(() => {})}
        />
      ))}
      <Button
        icon="restart"
        label={t('resetSettings')}
        disabled={moved.length === 0}
        onClick={() => command((player) => player.changeSettings(Object.fromEntries(moved)))}
      />
    </div>
  );
}

/** Sliders for the settings that a reader's code has added, on any stage. */
export function AddedSliders() {
  const { game, shippedGame } = useStage();
  const names = Object.keys(game.settings).filter((name) => !(name in shippedGame.settings));
  return names.length > 0 && <Sliders names={names} />;
}

interface SliderProps {
  /** Its label's key in the game's `settings` messages. */
  name: string;
  range: SettingRange;
  value: number;
  onChange(value: number): void;
  onRelease?(): void;
}

export function Slider({ name, range, value, onChange, onRelease }: SliderProps) {
  const getLabel = useLabel('settings');
  const locale = useLocale();
  const id = useId();
  const { min, max, step, unit } = range;
  const digits = Math.min(MAX_DIGITS, String(step).split('.')[1]?.length ?? 0);
  const text = formatReadout(value, { digits, unit }, locale);

  return (
    <div className={styles.slider}>
      <label htmlFor={id}>{getLabel(name)}</label>
      <span aria-hidden="true">{text}</span>
      <input
        id={id}
        type="range"
        {...{ min, max, step, value }}
        aria-valuetext={text}
        onChange={({ target }) => onChange(target.valueAsNumber)}
        onPointerUp={onRelease}
      />
    </div>
  );
}
