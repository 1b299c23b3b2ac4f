// This file and all that only it imports load at the first export or import.

import { useFormatter, useTranslations } from 'next-intl';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { findConflicts, merge, type Merged, type Side } from '@/lib/progress/merge';
import {
  countEntries,
  MAX_ENTRIES,
  MAX_FILE_BYTES,
  readWorkFile,
  storedWork,
  writeWorkFile,
  type Refusal,
  type Work,
} from '@/lib/progress/work-file';
import { Button } from '../ui/button';
import { Icon } from '../ui/icon';
import { saveFile } from '../ui/save-file';
import styles from './transfer.module.css';

const NAMES_SHOWN = 5;
const LIMITS = { megabytes: MAX_FILE_BYTES / 1e6, entries: MAX_ENTRIES };

function Line({ good, children }: { good?: boolean; children: ReactNode }) {
  return (
    <p className={styles.line} data-good={good}>
      <Icon name={good ? 'check' : 'warning'} />
      <span>{children}</span>
    </p>
  );
}

/** Runs `action` once, even where React mounts a component twice. */
function useOnce(action: () => void): void {
  const doneRef = useRef(false);
  useEffect(() => {
    if (!doneRef.current) action();
    doneRef.current = true;
  });
}

export function Export() {
  const t = useTranslations('transfer');
  const [file] = useState(() => {
    const work = storedWork();
    return countEntries(work) > 0 ? writeWorkFile(work) : null;
  });
  useOnce(() => file && saveFile(file));
  return <Line good={file !== null}>{file ? t('exported', { name: file.name }) : t('empty')}</Line>;
}

type Step =
  | { is: 'reading' | 'undone' | 'full' | Refusal }
  | { is: 'choosing'; work: Work; conflicts: string[] }
  | ({ is: 'merged' } & Merged);

function mergeStep(work: Work, winner: Side): Step {
  const merged = merge(work, winner);
  return merged ? { is: 'merged', ...merged } : { is: 'full' };
}

async function firstStep(file: File): Promise<Step> {
  const work = await readWorkFile(file).catch((): Refusal => 'not-progress');
  if (typeof work === 'string') return { is: work };
  const conflicts = findConflicts(work);
  return conflicts.length > 0 ? { is: 'choosing', work, conflicts } : mergeStep(work, 'browser');
}

export function Import({ file }: { file: File }) {
  const t = useTranslations('transfer');
  const format = useFormatter();
  const [step, setStep] = useState<Step>({ is: 'reading' });
  const rootRef = useRef<HTMLDivElement>(null);
  useOnce(() => void firstStep(file).then(setStep));

  /** The button is about to go, so focus moves to what replaces it. */
  const action = (label: string, next: () => Step) => (
    <Button
      look="outline"
      onClick={() => {
        setStep(next());
        rootRef.current!.focus();
      }}
    >
      {t(label)}
    </Button>
  );

  function content(): ReactNode {
    if (step.is === 'reading') return null;
    if (step.is === 'choosing') {
      const { work, conflicts } = step;
      return (
        <>
          <Line>{t('conflicts', { count: conflicts.length })}</Line>
          <ul>
            {conflicts.slice(0, NAMES_SHOWN).map((name) => (
              <li key={name}>
                <code>{name.slice(name.indexOf(':') + 1)}</code>
              </li>
            ))}
            {conflicts.length > NAMES_SHOWN && <li>…</li>}
          </ul>
          <div className={styles.buttons}>
            {action('keepBrowser', () => mergeStep(work, 'browser'))}
            {action('keepFile', () => mergeStep(work, 'file'))}
            {action('cancel', () => ({ is: 'undone' }))}
          </div>
        </>
      );
    }
    if (step.is !== 'merged') return <Line good={step.is === 'undone'}>{t(step.is, LIMITS)}</Line>;
    const gains = Object.entries(step.gained).flatMap(([part, count]) =>
      count > 0 ? t(`gained.${part}`, { count }) : [],
    );
    if (gains.length === 0) return <Line good>{t('nothingNew')}</Line>;
    return (
      <>
        <Line good>{t('imported', { gains: format.list(gains) })}</Line>
        {action('undo', () => {
          step.undo();
          return { is: 'undone' };
        })}
      </>
    );
  }

  return (
    <div ref={rootRef} tabIndex={-1} className={styles.step} data-import={step.is}>
      {content()}
    </div>
  );
}
