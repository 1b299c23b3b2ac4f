import { useTranslations } from 'next-intl';
import type { MouseEvent, ReactNode } from 'react';
import type { Problem } from '@/lib/runtime/problem';
import { Button } from '../ui/button';
import { Icon } from '../ui/icon';
import { moveFocus } from '../ui/move-focus';
import styles from './editor.module.css';
import { useWorkbench } from './workbench-context';

export function ProblemMessage({ problem, children }: { problem: Problem; children?: ReactNode }) {
  const t = useTranslations('problems');
  const workbench = useWorkbench();
  const { kind, subject, line, worksAfresh } = problem;
  const text = t.rich(kind, {
    subject: subject ?? '',
    known: String(Boolean(subject)),
    code: (chunks) => <code>{chunks}</code>,
  });

  function restart({ currentTarget }: MouseEvent): void {
    moveFocus(currentTarget.closest('figure, section'));
    void workbench.player()?.restart();
  }

  return (
    <div className={styles.problem} role="alert" data-problem={kind} data-line={line}>
      <Icon name="warning" />
      <p>
        {line && <strong>{t('line', { line })} </strong>}
        {text} {worksAfresh && t('worksAfresh')}
      </p>
      {children}
      {worksAfresh && (
        <Button look="outline" icon="restart" onClick={restart}>
          {t('restart')}
        </Button>
      )}
    </div>
  );
}
