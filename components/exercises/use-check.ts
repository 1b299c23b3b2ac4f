import { useEffect, useState } from 'react';
import { examine, type Report } from '@/lib/exercises/examiner';
import { hasPassed } from '@/lib/exercises/verdict';
import type { Kit } from '@/lib/exercises/kit';
import { updateRecord } from '@/lib/progress/records';
import { useWorkbench } from '../editor/workbench-context';
import { fetchFile } from './use-file';

interface Answer {
  checks: number;
  /** None if the check itself could not be loaded, which says nothing about the code. */
  report?: Report;
}

/** Checks the code each time that `checks` grows. The last report stays until the next is ready. */
export function useCheck(id: string, kitUrl: string, checks: number) {
  const workbench = useWorkbench();
  const [answer, setAnswer] = useState<Answer>({ checks: 0 });

  useEffect(() => {
    if (checks === 0) return;
    let wanted = true;
    fetchFile<Kit>(kitUrl)
      .then((kit) => examine(workbench, kit))
      .then((report) => {
        if (report.problem?.kind === 'unavailable') throw new Error('The sandbox did not start.');
        updateRecord(id, hasPassed(report) ? { done: true } : {});
        return report;
      })
      .catch(() => undefined)
      .then((report) => wanted && setAnswer({ checks, report }));
    return () => void (wanted = false);
  }, [workbench, id, kitUrl, checks]);

  const busy = answer.checks !== checks;
  return { report: answer.report, busy, unavailable: checks > 0 && !busy && !answer.report };
}
