import { useTranslations } from 'next-intl';
import { Fragment, useEffect, useRef, type KeyboardEvent } from 'react';
import type { WorkshopFile } from '@/lib/workshop/files';
import { useWorkbench } from '../editor/workbench-context';
import { Icon } from '../ui/icon';
import { useStore } from '../ui/use-store';
import styles from './workshop.module.css';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function Mark({ file: { listings } }: { file: WorkshopFile }) {
  const t = useTranslations('workshop');
  const { edits, shownProblems } = useWorkbench();
  const edited = useStore(edits, ({ drafts }) => listings.some((id) => drafts[id]));
  const failing = useStore(shownProblems, (problems) => listings.some((id) => problems[id]));
  if (!edited && !failing) return null;
  return (
    <span role="img" aria-label={t(failing ? 'failing' : 'edited')} className={styles.mark}>
      {failing ? <Icon name="warning" /> : '●'}
    </span>
  );
}

interface Props {
  files: WorkshopFile[];
  current: string;
  /** What each tab's id begins with. */
  prefix: string;
  onChoose(path: string): void;
}

export function FileTabs({ files, current, prefix, onChoose }: Props) {
  const t = useTranslations('workshop');
  const listRef = useRef<HTMLDivElement>(null);

  // Only the list scrolls. `scrollIntoView` would move the page too.
  useEffect(() => {
    const list = listRef.current!;
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = document.getElementById(
      prefix + current,
    )!;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = list;
    list.scrollTo(
      Math.min(offsetLeft, Math.max(scrollLeft, offsetLeft + 1.5 * offsetWidth - clientWidth)),
      Math.min(offsetTop, Math.max(scrollTop, offsetTop + 2 * offsetHeight - clientHeight)),
    );
  }, [current, prefix]);

  function move(event: KeyboardEvent): void {
    const index = files.findIndex(({ path }) => path === current);
    const to = { Home: 0, End: -1 }[event.key] ?? (index + STEPS[event.key]) % files.length;
    if (Number.isNaN(to) || event.altKey) return;
    event.preventDefault();
    const { path } = files.at(to)!;
    onChoose(path);
    document.getElementById(prefix + path)!.focus();
  }

  return (
    <div
      ref={listRef}
      role="tablist"
      aria-label={t('files')}
      className={styles.tabs}
      onKeyDown={move}
    >
      {files.map((file, index) => (
        <Fragment key={file.path}>
          {file.folder !== (files[index - 1]?.folder ?? '') && (
            <span aria-hidden="true">{file.folder}</span>
          )}
          <button
            type="button"
            role="tab"
            id={prefix + file.path}
            aria-controls={`${prefix}panel`}
            aria-selected={file.path === current}
            tabIndex={file.path === current ? 0 : -1}
            onClick={() => onChoose(file.path)}
          >
            <span className="visually-hidden">{file.folder}</span>
            {file.name}
            <Mark file={file} />
          </button>
        </Fragment>
      ))}
    </div>
  );
}
