import { useTranslations } from 'next-intl';
import { useLayoutEffect, useRef } from 'react';
import { NO_LOGS } from '@/lib/editing/console-log';
import { Button } from '../ui/button';
import { moveFocus } from '../ui/move-focus';
import { useStore } from '../ui/use-store';
import styles from './editor.module.css';
import { useWorkbench } from './workbench-context';

/** What the reader's code has logged. It appears with the first line. */
export function ConsolePanel() {
  const t = useTranslations('console');
  const { logs } = useWorkbench();
  const { lines, dropped } = useStore(logs, (value) => value);
  const outputRef = useRef<HTMLPreElement>(null);
  const followingRef = useRef(true);

  useLayoutEffect(() => {
    const output = outputRef.current;
    if (output && followingRef.current) output.scrollTop = output.scrollHeight;
  }, [lines]);

  function clear(): void {
    moveFocus(outputRef.current!.closest('figure')?.querySelector('.cm-content'));
    logs.set(NO_LOGS);
  }

  if (lines.length === 0) return null;
  return (
    <div role="group" className={styles.panel} aria-label={t('title')} data-console>
      <header>
        <p className="eyebrow">{t('title')}</p>
        {dropped > 0 && <p>{t('dropped', { count: dropped })}</p>}
        <Button onClick={clear}>{t('clear')}</Button>
      </header>
      <pre
        ref={outputRef}
        tabIndex={0}
        className={styles.console}
        onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
          followingRef.current = scrollHeight - scrollTop - clientHeight < 8;
        }}
      >
        {lines.join('\n')}
      </pre>
    </div>
  );
}
