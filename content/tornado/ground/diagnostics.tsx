'use client';

import { useTranslations } from 'next-intl';
import { useStore } from '@/components/ui/use-store';
import { diagnostics } from './link';
import styles from './ground.module.css';

/** Names the path that moved the dust, and counts the pieces on each processor. */
export function DustDiagnostics({ blocks }: { blocks?: number }) {
  const t = useTranslations('game.ground.diagnostics');
  const { path, reason, adapter, ...counts } = useStore(diagnostics, (value) => value);
  const { onGpu, onCpu, workers, runaways } = counts;
  const named = path === 'gpu' && adapter?.software ? 'software' : path;
  return (
    <p
      className={`needs-script ${styles.diagnostics}`}
      data-path={path}
      data-reason={reason}
      data-gpu={onGpu}
      data-cpu={onCpu}
    >
      <span>
        <strong>{t(`paths.${named}`, { workers, name: adapter?.name ?? '' })}</strong>{' '}
        {reason && path !== 'none' && t(`reasons.${reason}`)}
      </span>
      <span>
        {t('counts', { onGpu, onCpu })} {blocks !== undefined && t('blocks', { blocks })}{' '}
        {runaways > 0 && <mark>{t('runaways', { runaways })}</mark>}
      </span>
    </p>
  );
}
