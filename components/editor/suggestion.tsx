// Loads with the first problem.

import { useTranslations } from 'next-intl';
import { useMemo, type RefObject } from 'react';
import type { Edits } from '@/lib/editing/edits';
import { findMisspelling } from '@/lib/hints/misspelling';
import { questionAbout } from '@/lib/hints/question';
import type { Problem } from '@/lib/runtime/problem';
import { Button } from '../ui/button';
import type { CodeEditor } from './codemirror/create';
import styles from './editor.module.css';
import { useWorkbench } from './workbench-context';

function misspellingIn(edits: Edits, id: string, problem: Problem) {
  const { project } = edits;
  const listing = edits.textOf(id);
  const { files, file } = questionAbout(edits, [id], listing).question;
  const overlays = Object.values(project.listings).filter(
    ({ variant, starter }) => variant || starter,
  );
  return findMisspelling(problem, {
    listing,
    file: files[file],
    shipped: [...Object.values(project.files), ...overlays.map(({ text }) => text)],
    edited: Object.keys(files).flatMap((path) =>
      files[path] === project.files[path] ? [] : files[path],
    ),
  });
}

interface Props {
  id: string;
  problem: Problem;
  editorRef: RefObject<CodeEditor | null>;
}

/** "Did you mean", with a button that puts it right. */
export function Suggestion({ id, problem, editorRef }: Props) {
  const t = useTranslations('suggestion');
  const { edits } = useWorkbench();
  const found = useMemo(() => misspellingIn(edits, id, problem), [edits, id, problem]);
  if (!found) return null;

  function mend(): void {
    // The reader may have typed since the problem showed.
    const mended = misspellingIn(edits, id, problem)?.mended;
    editorRef.current?.view.focus();
    if (mended) edits.edit(id, mended);
  }

  const { wrong, right } = found;
  return (
    <div className={styles.suggestion} data-suggestion>
      <p>
        {t.rich(wrong === problem.subject ? 'meant' : 'meantFor', {
          wrong,
          right,
          code: (text) => <code>{text}</code>,
        })}
      </p>
      <Button look="outline" icon="check" onClick={mend}>
        {t('mend')}
      </Button>
    </div>
  );
}
