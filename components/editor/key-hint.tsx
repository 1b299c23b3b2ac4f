import type { EditorView } from '@codemirror/view';
import { useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode, type RefObject } from 'react';
import type { CodeEditor } from './codemirror/create';
import styles from './key-hint.module.css';

const kbd = (key: ReactNode) => <kbd>{key}</kbd>;

// With `:has()`, a style sheet could tell too, but would restyle every line at each key.
function numberTip({ contentDOM }: EditorView): 'toDrag' | 'toChoose' | null {
  if (contentDOM.querySelector('.cm-chosen-number')) return 'toDrag';
  return contentDOM.querySelector('.cm-number') && 'toChoose';
}

/** Says how to drag a number and how to leave. It goes straight after the editor's element. */
export function KeyHint({ editorRef }: { editorRef: RefObject<CodeEditor | null> }) {
  const t = useTranslations('listing');
  const [tip, setTip] = useState<ReturnType<typeof numberTip>>(null);
  useEffect(() => editorRef.current!.watch((view) => setTip(numberTip(view))), [editorRef]);
  return (
    <p className={styles.hint}>
      {tip && <span className={styles[tip]}>{t.rich(tip, { kbd })}</span>}
      <span>{t.rich('hint', { kbd })}</span>
    </p>
  );
}
