'use client';

import { useLocale, useTranslations } from 'next-intl';
import { useEffect, useRef, useState } from 'react';
import type { Player } from '@/lib/engine/player';
import { formatReadout } from '../game/readout';
import { usePlayer, useStage } from '../game/stage-context';
import { Button } from '../ui/button';
import { Icon } from '../ui/icon';
import { useModule } from '../ui/use-module';
import styles from './timeline.module.css';

const SPEEDS = [1, 0.5, 0.25, 0.1];
const loadInspector = () => import('./inspector');
const loadWhatIf = () => import('./what-if');

/** Rewind, slow motion, the state inspector and, for a game with a ghost, "what if". */
export function Timeline({ whatIf: compares = true }: { whatIf?: boolean }) {
  const t = useTranslations('timeline');
  const locale = useLocale();
  const { game, display } = useStage();
  const player = usePlayer();
  const [inspecting, setInspecting] = useState(false);
  const revised = useRevised(compares && game.ghost ? player : null);
  const inspector = useModule(loadInspector, inspecting);
  const whatIf = useModule(loadWhatIf, revised);

  return (
    <>
      <div className={styles.timeline} role="group" aria-label={t('label')} data-roomy>
        <Button icon="stepBack" label={t('back')} onClick={() => player?.step(-1)} />
        <Scrubber player={player} />
        <span className={styles.speed}>
          <select
            aria-label={t('speed')}
            title={t('speed')}
            value={display.speed}
            onChange={({ target }) => player?.setSpeed(Number(target.value))}
          >
            {SPEEDS.map((speed) => (
              <option key={speed} value={speed}>
                {speed.toLocaleString(locale)}×
              </option>
            ))}
          </select>
          <Icon name="down" />
        </span>
        <Button
          icon="chart"
          label={t('inspector')}
          aria-expanded={inspecting}
          onClick={() => setInspecting(!inspecting)}
        />
      </div>
      {player && whatIf.module && <whatIf.module.WhatIf player={player} />}
      {player && inspecting && inspector.module && <inspector.module.Inspector player={player} />}
      {inspecting && inspector.failed && <p className={styles.note}>{t('offline')}</p>}
    </>
  );
}

function useRevised(player: Player | null): boolean {
  const [revised, setRevised] = useState(false);
  useEffect(() => {
    if (!revised) return player?.watch(() => player.revision > 0 && setRevised(true));
  }, [player, revised]);
  return revised;
}

/** Even a write that changes nothing would cost a layout. */
function writeChanged(
  input: HTMLInputElement,
  wanted: Record<'min' | 'max' | 'value', unknown>,
): void {
  for (const name of ['min', 'max', 'value'] as const) {
    if (input[name] !== String(wanted[name])) input[name] = String(wanted[name]);
  }
}

/** It moves with every tick, so it is updated by hand and React never renders for it. */
function Scrubber({ player }: { player: Player | null }) {
  const t = useTranslations('timeline');
  const locale = useLocale();
  const inputRef = useRef<HTMLInputElement>(null);
  const timeRef = useRef<HTMLSpanElement>(null);
  const draggingRef = useRef(false);

  useEffect(
    () =>
      player?.watch(() => {
        const input = inputRef.current!;
        const { shown, end, firstTick } = player.run;
        const time = formatReadout(shown.timeMs / 1000, { digits: 1, unit: 's' }, locale);
        // Each write costs the page a layout, so in play they wait for the time on show to change.
        if (player.display.moving && timeRef.current!.textContent === time) return;
        const value = draggingRef.current ? input.value : shown.tick;
        writeChanged(input, { min: firstTick, max: end.tick, value });
        if (timeRef.current!.textContent !== time) timeRef.current!.textContent = time;
        if (!player.display.moving) input.ariaValueText = t('position', { tick: shown.tick, time });
      }),
    [player, locale, t],
  );

  const endDrag = () => void (draggingRef.current = false);

  return (
    <>
      <input
        ref={inputRef}
        type="range"
        aria-label={t('tick')}
        max={0}
        onInput={({ currentTarget }) => player?.seek(currentTarget.valueAsNumber)}
        onPointerDown={() => {
          draggingRef.current = true;
          void player?.pause();
        }}
        onPointerUp={endDrag}
        onPointerCancel={endDrag}
      />
      <span ref={timeRef} className={styles.time} aria-hidden="true" />
    </>
  );
}
