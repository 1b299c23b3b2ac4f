'use client';

import { useTranslations } from 'next-intl';
import { useWorkbench } from '../editor/workbench-context';
import { Button } from '../ui/button';
import { useStore } from '../ui/use-store';
import { listingHref } from '../workshop/view';
import styles from './notices.module.css';
import { useStage } from './stage-context';

/** Says which code the game is running, and what that code needs from the reader. */
export function Notices() {
  const t = useTranslations();
  const workbench = useWorkbench();
  const { edits } = workbench;
  const { display, command } = useStage();
  const variants = useStore(edits, (state) => state.variants);
  const held = useStore(edits, (state) => state.held);
  const borrowed = useStore(edits, (state) => state.borrowed);
  const failing = useStore(workbench.shownProblems, (problems) => Object.keys(problems)[0]);
  const draft = useStore(edits, () => edits.runningDraft());

  return (
    <div className={styles.notices}>
      {failing ? (
        <a className={styles.failing} href={listingHref(edits.listingIn(failing))}>
          {t('stage.lastGood')}
        </a>
      ) : borrowed ? (
        <a href="#shared-link">{t('share.badge')}</a>
      ) : (
        draft &&
        display.edited && (
          <a className={styles.edited} href={listingHref(draft)}>
            {t('stage.edited')}
          </a>
        )
      )}
      {variants.map((variant) => (
        <Button
          key={variant}
          icon="close"
          label={t('stage.switchOff', { name: t(`game.variants.${variant}`) })}
          onClick={() => command(() => edits.switchOff(variant))}
        >
          {t(`game.variants.${variant}`)}
        </Button>
      ))}
      {display.wasReexecuted && !failing && <span data-reexecuted>{t('stage.reexecuted')}</span>}
      {held && (
        <Button icon="play" onClick={() => command(() => edits.release())}>
          {t('stage.runHeld')}
        </Button>
      )}
      {(display.startChanged || display.stuck) && (
        <Button icon="restart" onClick={() => command((player) => player.restart())}>
          {t(display.stuck ? 'stage.stuck' : 'stage.startChanged')}
        </Button>
      )}
    </div>
  );
}
