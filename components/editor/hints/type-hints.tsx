// This folder, with CodeMirror's completion and lint, loads at the first pause after an edit.

import { setDiagnostics } from '@codemirror/lint';
import { EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { useTranslations } from 'next-intl';
import { useEffect, useState, type RefObject } from 'react';
import type { CodeEditor } from '../codemirror/create';
import type { Sheet } from '../sheet';
import { useWorkbench } from '../workbench-context';
import { createAdvisor } from './advisor';
import { completion } from './completion';
import { descriptions } from './descriptions';
import styles from './hints.module.css';

const CHECK_DELAY_MS = 600;
const MOST_LISTED = 3;

interface Props {
  sheet: Sheet;
  editorRef: RefObject<CodeEditor | null>;
  /** The line that already has a message of its own. */
  problemLine?: number;
}

/** TypeScript explains from the general to the particular, so its last line says the most. */
const gistOf = (message: string) => message.slice(message.lastIndexOf('\n') + 1).trim();

/** Gives an editor completion and hover types, and lists TypeScript's advice under it. */
export function TypeHints({ sheet, editorRef, problemLine }: Props) {
  const t = useTranslations('hints');
  const { edits } = useWorkbench();
  const [advice, setAdvice] = useState<{ line: number; message: string }[]>([]);
  const listLabel = t('completions');

  useEffect(() => {
    const { view, extend } = editorRef.current!;
    const advisor = createAdvisor(edits, sheet.listings);
    let open = true;

    async function check(): Promise<void> {
      const { doc } = view.state;
      const found = await advisor.check(doc);
      if (!open || view.state.doc !== doc) return;
      view.dispatch(
        setDiagnostics(
          view.state,
          found.map((one) => ({ ...one, severity: 'hint' })),
        ),
      );
      setAdvice(found.map(({ from, message }) => ({ line: doc.lineAt(from).number, message })));
    }

    extend([
      completion(advisor),
      descriptions(advisor),
      EditorState.phrases.of({ Completions: listLabel }),
      EditorView.editorAttributes.of({ class: styles.hinted }),
    ]);
    let timer = setTimeout(check);
    // Any listing's edit can change this one's types.
    const unsubscribe = edits.subscribe(() => {
      clearTimeout(timer);
      timer = setTimeout(check, CHECK_DELAY_MS);
    });
    return () => {
      open = false;
      clearTimeout(timer);
      unsubscribe();
    };
  }, [edits, sheet, editorRef, listLabel]);

  const listed = advice.filter(({ line }) => line !== problemLine);
  return (
    <div role="status">
      {listed.length > 0 && (
        <div className={styles.advice} data-advice>
          <p>
            <span className="eyebrow">{t('title')}</span> {t('harmless')}
          </p>
          <ul>
            {listed.slice(0, MOST_LISTED).map(({ line, message }, index) => (
              <li key={index}>
                <strong>{t('line', { line })}</strong> {gistOf(message)}
              </li>
            ))}
          </ul>
          {listed.length > MOST_LISTED && (
            <p>{t('more', { count: listed.length - MOST_LISTED })}</p>
          )}
        </div>
      )}
    </div>
  );
}
