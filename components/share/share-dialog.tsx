// This file and all that only it imports load at the first press on Share.

import { useTranslations } from 'next-intl';
import { useEffect, useId, useRef } from 'react';
import { createPortal } from 'react-dom';
import { Button } from '../ui/button';
import styles from './dialog.module.css';
import { Downloads } from './downloads';
import { LinkMaker } from './link-maker';

export function ShareDialog({ onClose }: { onClose(): void }) {
  const t = useTranslations('share');
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useEffect(() => ref.current!.showModal(), []);

  // Outside the stage, whose keys would otherwise play the game, but within the lesson's colours.
  return createPortal(
    <dialog
      ref={ref}
      className={styles.dialog}
      aria-labelledby={titleId}
      closedby="any"
      onClose={onClose}
    >
      <header>
        <h2 id={titleId}>{t('title')}</h2>
        <Button icon="close" label={t('close')} onClick={() => ref.current!.close()} />
      </header>
      <LinkMaker />
      <Downloads />
    </dialog>,
    document.querySelector('main')!,
  );
}
