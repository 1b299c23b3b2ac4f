'use client';

import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import type { Settings } from '@/lib/engine/game';
import type { Player } from '@/lib/engine/player';
import { useWorkbench } from '../editor/workbench-context';
import { Button } from '../ui/button';
import styles from './prose.module.css';

export interface SetUp {
  scene?: string;
  settings?: Settings;
  /** A variant or pitfall to switch on. Any other is switched off. */
  variant?: string;
  autopilot?: boolean;
  /** Start at once, without waiting for a key. */
  play?: boolean;
  /** Hand the game one frame that comes this late. */
  stallMs?: number;
  /** The stage to set up, by its game's file, if it is not the lesson's main one. */
  entry?: string;
}

interface Props extends SetUp {
  /** The text of the button that sets up the game. Without it, there is no button. */
  label?: string;
  /** The label's language, if it is not the page's. */
  labelLang?: string;
  children?: ReactNode;
}

/** A suggestion of what to change and what to watch. */
export function Try({ label, labelLang, children, ...setUp }: Props) {
  const t = useTranslations('lesson');
  return (
    <div className={styles.try}>
      <p className="eyebrow">{t('try')}</p>
      {children}
      {label && (
        <SetUpButton {...setUp}>
          <span lang={labelLang}>{label}</span>
        </SetUpButton>
      )}
    </div>
  );
}

function focusStageOf({ output }: Player): void {
  output.context.canvas.closest<HTMLElement>('[data-game]')?.focus({ preventScroll: true });
}

function SetUpButton({ children, ...setUp }: SetUp & { children: ReactNode }) {
  const workbench = useWorkbench();
  // A variant waits for the sandbox, and another stage for its code.
  const [busy, setBusy] = useState(false);

  async function arrange(): Promise<void> {
    const { scene, settings = {}, variant, autopilot = false, stallMs, entry } = setUp;
    workbench.docked.set(true);
    const player = await workbench.pin(entry);
    if (!player || (await player.consent?.('set-up')) === false) return;
    await workbench.switchVariants(variant ? [variant] : [], entry);
    void player.setSpeed(1);
    await player.restart({ scene, settings, autopilot, play: setUp.play ?? autopilot });
    if (stallMs) await player.stall(stallMs);
    else if (!autopilot) focusStageOf(player);
  }

  function start(): void {
    setBusy(true);
    void arrange().finally(() => setBusy(false));
  }

  return (
    <Button look="outline" icon="play" className="needs-script" aria-busy={busy} onClick={start}>
      {children}
    </Button>
  );
}
