'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useStage } from './stage-context';
import styles from './stage.module.css';

/** The canvas, and whatever lies over it. */
export function Screen({ children }: { children?: ReactNode }) {
  const t = useTranslations('game');
  const { canvasRef } = useStage();
  return (
    <div className={styles.screen} data-part="screen">
      <canvas ref={canvasRef} role="img" aria-label={t('picture')} />
      {children}
    </div>
  );
}
