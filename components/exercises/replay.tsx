import { useEffect, useState, type ReactNode } from 'react';
import type { Report } from '@/lib/exercises/examiner';
import styles from './panel.module.css';

/** The game that a check played, on the reader's code. `children` are its stage. */
export function Replay({ report, children }: { report: Report; children: ReactNode }) {
  const [shown, setShown] = useState<Report | null>(null);
  const [refused, setRefused] = useState<Report | null>(null);

  useEffect(() => {
    report.replay().then(
      () => setShown(report),
      () => setRefused(report),
    );
  }, [report]);

  // A stage that showed some other game would contradict the verdict.
  if (refused === report) return null;
  return (
    <div className={styles.replay} aria-busy={shown !== report} data-replay>
      {children}
    </div>
  );
}
