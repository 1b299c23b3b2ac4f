'use client';

import { useTranslations } from 'next-intl';
import type { MouseEvent, ReactNode } from 'react';
import type { Player } from '@/lib/engine/player';
import { Button } from '../ui/button';
import { FullScreenButton } from './full-screen-button';
import { playOrPause } from './input/keyboard';
import { useStage } from './stage-context';
import styles from './stage.module.css';

/** The autopilot takes over at once. Handing back pauses, since the reader's hand is on the mouse. */
function toggleAutopilot(player: Player): void {
  const { autopilot, status } = player.display;
  void player.setAutopilot(!autopilot);
  if (autopilot) void player.pause();
  else void (status === 'over' ? player.restart({ play: true }) : player.play());
}

/** Play, step, restart, autopilot and full screen, with a game's own buttons as `children`. */
export function Toolbar({ children }: { children?: ReactNode }) {
  const t = useTranslations('stage');
  const { game, display, playerRef, tools, command } = useStage();
  const running = display.status === 'running';

  // After a click the stage takes focus. Someone who pressed the button by keyboard stays on it.
  function press({ detail }: MouseEvent, action: (player: Player) => unknown): void {
    if (detail === 0) action(playerRef.current!);
    else command(action);
  }

  return (
    <div className={styles.toolbar} data-part="toolbar">
      <Button
        look="outline"
        icon={running ? 'pause' : 'play'}
        label={t(running ? 'pause' : 'play')}
        onClick={(event) => press(event, playOrPause)}
      />
      <Button
        icon="step"
        label={t('step')}
        onClick={(event) => press(event, (player) => player.step())}
      />
      <Button
        icon="restart"
        label={t('restart')}
        onClick={(event) => press(event, (player) => player.restart({ play: display.autopilot }))}
      />
      {game.controls.buttons.length > 0 && (
        <Button
          icon="autopilot"
          label={t('autopilot')}
          className={styles.wordy}
          data-part="wordy"
          aria-pressed={display.autopilot}
          onClick={(event) => press(event, toggleAutopilot)}
        >
          {t('autopilot')}
        </Button>
      )}
      {children}
      {tools}
      <FullScreenButton />
    </div>
  );
}
