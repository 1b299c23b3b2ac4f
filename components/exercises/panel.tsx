// This file and all that only it imports load at an exercise's first check or hint.

import { useTranslations } from 'next-intl';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Workbench } from '@/lib/editing/workbench';
import { hasPassed } from '@/lib/exercises/verdict';
import type { ExerciseUrls, Kit } from '@/lib/exercises/kit';
import { useWorkbench } from '../editor/workbench-context';
import { useStore } from '../ui/use-store';
import type { Result } from './card';
import { Hints, Solution } from './help';
import styles from './panel.module.css';
import { Replay } from './replay';
import { ReplayStage } from './replay-stage';
import { useCheck } from './use-check';
import { useFile } from './use-file';
import { Verdict } from './verdict';

interface Props {
  id: string;
  urls: ExerciseUrls;
  /** How many times Check has been pressed. */
  checks: number;
  openHints: number;
  showSolution: boolean;
  stage?: ReactNode;
  lesson: Workbench;
  setResult(result: Result | undefined): void;
}

/** The game of the lesson's main stage, in the same shape. */
function UsualStage({ lesson }: { lesson: Workbench }) {
  const { game, screen } = lesson.player()!;
  return <ReplayStage game={game} aspect={screen.width / screen.height} />;
}

export function Panel(props: Props) {
  const { id, urls, checks, openHints, showSolution, stage, lesson, setResult } = props;
  const t = useTranslations('exercise');
  const { edits } = useWorkbench();
  const { file: kit, failed } = useFile<Kit>(urls.kit, checks + openHints);
  const { report, busy, unavailable } = useCheck(id, urls.kit, checks);
  const stale = useStore(edits, () =>
    Object.entries(report?.overlays ?? {}).some(
      ([region, text]) => text !== edits.textOf(edits.listingIn(region)),
    ),
  );

  const result = report && !busy && !stale ? (hasPassed(report) ? 'pass' : 'fail') : undefined;
  useEffect(() => setResult(result), [result, setResult]);

  const statusRef = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const status = statusRef.current!;
    // Unless the reader has moved on meanwhile.
    const isAwaited = status.parentElement!.matches(':hover, :focus-within');
    if (report && isAwaited) status.scrollIntoView({ block: 'nearest' });
  }, [report]);

  return (
    <>
      {kit && openHints > 0 && <Hints kit={kit} count={openHints} />}
      {showSolution && <Solution url={urls.solution} />}
      <div ref={statusRef} role="status" className={styles.status}>
        {failed || unavailable ? (
          <p className={styles.note}>{t('offline')}</p>
        ) : kit && report ? (
          <Verdict kit={kit} report={report} note={busy ? 'checking' : stale && 'stale'} />
        ) : (
          busy && <p className={styles.note}>{t('checking')}</p>
        )}
      </div>
      {report?.take && <Replay report={report}>{stage ?? <UsualStage lesson={lesson} />}</Replay>}
    </>
  );
}
