'use client';

import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useWorkbench } from '@/components/editor/workbench-context';
import { Button } from '@/components/ui/button';
import styles from './compare.module.css';
import { GROUND_ENTRY } from './entry';

/** Runs both processors on the reader's machine. Its code is not loaded until it is pressed. */
export function Compare() {
  const t = useTranslations('game.ground.compare');
  const workbench = useWorkbench();
  const [status, setStatus] = useState<'idle' | 'running' | 'done' | 'failed'>('idle');
  const [results, setResults] = useState<ReactNode>(null);
  const abortRef = useRef<AbortController | null>(null);

  useEffect(() => () => abortRef.current?.abort(), []);

  async function run(): Promise<void> {
    if (status === 'running') return;
    const { signal } = (abortRef.current = new AbortController());
    setStatus('running');
    try {
      // The scene would take its share of both processors.
      await workbench.player(GROUND_ENTRY)?.pause();
      const { compare, Results } = await import('./compare-results');
      await compare((found) => setResults(<Results {...found} />), signal);
      setStatus('done');
    } catch {
      setStatus('failed');
    }
  }

  return (
    <div className={`needs-script ${styles.compare}`} data-compare={status}>
      <div>
        <Button look="solid" icon="play" aria-disabled={status === 'running'} onClick={run}>
          {t('run')}
        </Button>
        <p role="status">{t(status)}</p>
      </div>
      {results}
    </div>
  );
}
