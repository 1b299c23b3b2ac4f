import { diffArrays } from 'diff';
import { useTranslations } from 'next-intl';
import { useDeferredValue } from 'react';
import { useStore } from '../ui/use-store';
import styles from './editor.module.css';
import { useWorkbench } from './workbench-context';

export function Changes({ id }: { id: string }) {
  const t = useTranslations('listing');
  const { edits, project } = useWorkbench();
  const text = useDeferredValue(useStore(edits, () => edits.textOf(id)));

  return (
    <div role="group" className={styles.panel} aria-label={t('changes')}>
      <p className="eyebrow">{t('changes')}</p>
      <Diff before={project.listings[id].text} after={text} />
    </div>
  );
}

/** The lines that were removed and added, with one line of context around them. */
export function Diff({ before, after }: { before: string; after: string }) {
  const parts = diffArrays(before.split('\n'), after.split('\n'));
  return (
    <pre tabIndex={0} className={styles.changes}>
      {parts.map(({ added, removed, value }, index) => {
        if (added) return <ins key={index}>{mark('+', value)}</ins>;
        if (removed) return <del key={index}>{mark('−', value)}</del>;
        const above = index > 0 ? value.slice(0, 1) : [];
        const below = index < parts.length - 1 ? value.slice(-1) : [];
        const short = value.length <= above.length + below.length + 1;
        return <span key={index}>{mark(' ', short ? value : [...above, '⋯', ...below])}</span>;
      })}
    </pre>
  );
}

function mark(sign: string, lines: string[]): string {
  return lines.map((line) => `${sign} ${line}\n`).join('');
}
