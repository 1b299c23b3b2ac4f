'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '../ui/button';
import { outcomeText } from './announcer';
import styles from './curtain.module.css';
import { playOrPause } from './input/keyboard';
import { hudAttributes } from './readout';
import { useStage } from './stage-context';

/** What lies over a game that is not running. `children` add detail to the verdict. */
export function Curtain({ children }: { children?: ReactNode }) {
  const t = useTranslations();
  const { display, command } = useStage();
  const { status, outcome } = display;
  if (display.rewound) {
    return (
      <Button
        look="solid"
        icon="play"
        className={styles.takeOver}
        onClick={() => command((player) => player.takeOver())}
      >
        {t('timeline.takeOver')}
      </Button>
    );
  }
  if (status === 'running') return null;

  // A pause is when the reader studies the picture, so it must hide as little as it can.
  if (status === 'paused') return <p className={styles.paused}>{t('stage.paused')}</p>;

  return (
    <div className={status === 'over' ? styles.verdict : styles.invitation}>
      {status === 'over' && (
        <div {...hudAttributes('verdict', outcome ?? undefined)}>
          <p className={styles.outcome}>{outcomeText(t, outcome)}</p>
          {children}
        </div>
      )}
      <Button
        look="solid"
        icon={status === 'over' ? 'restart' : 'play'}
        tabIndex={-1}
        onClick={() => command(playOrPause)}
      >
        {t(status === 'over' ? 'stage.again' : 'stage.start')}
      </Button>
    </div>
  );
}
