'use client';

import { useTranslations } from 'next-intl';
import styles from '../../time/shell.module.css';
import { useModuleInView } from '../../time/use-module-in-view';

const loadPanel = () => import('./panel');

/** The boards of the lesson's game, and the way into ranked play. It loads when it comes into view. */
export function Leaderboard() {
  const t = useTranslations('scores');
  const { figureRef, module, failed } = useModuleInView(loadPanel);
  return (
    <figure ref={figureRef} className={`needs-script ${styles.leaderboard}`} data-leaderboard>
      <figcaption className="eyebrow">{t('title')}</figcaption>
      {module ? <module.Panel /> : failed && t('errors.unreachable')}
    </figure>
  );
}
