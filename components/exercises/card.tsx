'use client';

import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import type { Listing } from '@/lib/editing/listing';
import type { ExerciseUrls } from '@/lib/exercises/kit';
import { exerciseScope, loadRecord, updateRecord } from '@/lib/progress/records';
import { useWorkbench, WorkbenchProvider } from '../editor/workbench-context';
import { useProgress } from '../progress/use-progress';
import { Button } from '../ui/button';
import { Icon } from '../ui/icon';
import { useModule } from '../ui/use-module';
import styles from './card.module.css';

const loadPanel = () => import('./panel');

export type Result = 'pass' | 'fail';

interface Props {
  id: string;
  listings: Record<string, Listing>;
  urls: ExerciseUrls;
  /** How many hints there are. */
  hints: number;
  stage?: ReactNode;
  children: ReactNode;
}

/** An exercise, on a workbench of its own. All that its buttons open loads on demand. */
export function ExerciseCard({ id, listings, urls, hints, stage, children }: Props) {
  const t = useTranslations('exercise');
  const lesson = useWorkbench();
  const { project, workerUrl } = lesson;
  const record = useProgress(() => loadRecord(id));
  const [checks, setChecks] = useState(0);
  const [result, setResult] = useState<Result>();
  // For a browser that stores nothing.
  const [askedHints, setAskedHints] = useState(0);
  const [showSolution, setShowSolution] = useState(false);
  const openHints = Math.min(hints, Math.max(askedHints, record?.hints ?? 0));
  const { module, failed } = useModule(loadPanel, checks + openHints > 0 || showSolution);

  function check(): void {
    setResult(undefined);
    setChecks(checks + 1);
  }

  function openHint(): void {
    setAskedHints(openHints + 1);
    updateRecord(id, { hints: openHints + 1 });
  }

  // One button that changes its job, so that focus stays on it.
  const help =
    openHints < hints
      ? { children: t('hint', { number: openHints + 1, hints }), onClick: openHint }
      : {
          children: t('solution'),
          'aria-expanded': showSolution,
          onClick: () => setShowSolution(!showSolution),
        };

  return (
    <WorkbenchProvider
      project={{ ...project, listings: { ...project.listings, ...listings } }}
      workerUrl={workerUrl}
      scope={exerciseScope(id)}
    >
      <div className={styles.card} data-exercise={id} data-result={result}>
        {children}
        <div className={`needs-script ${styles.actions}`}>
          <Button look="solid" icon="play" onClick={check}>
            {t('check')}
          </Button>
          <Button look="outline" {...help} />
          {record?.done && (
            <span className={styles.solved} data-solved>
              <Icon name="check" /> {t('solved')}
            </span>
          )}
        </div>
        {module && (
          <module.Panel
            {...{ id, urls, checks, openHints, showSolution, stage, lesson, setResult }}
          />
        )}
        {failed && <p role="alert">{t('reload')}</p>}
      </div>
    </WorkbenchProvider>
  );
}
