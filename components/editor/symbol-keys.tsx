// Loads only on a touch screen.

import { cursorCharLeft, cursorCharRight, undo } from '@codemirror/commands';
import type { EditorView } from '@codemirror/view';
import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState, type RefObject } from 'react';
import { createPortal } from 'react-dom';
import { Button } from '../ui/button';
import { listen } from '@/lib/listen';
import type { CodeEditor } from './codemirror/create';
import { chosenNumber } from './codemirror/numbers';
import { nudge } from './codemirror/scrub';
import styles from './symbol-keys.module.css';

const SYMBOLS = [...`(){}[];=.,'+-*/<>!&|:%?_\``];

function type(view: EditorView, symbol: string): void {
  view.dispatch(view.state.replaceSelection(symbol), {
    userEvent: 'input.type',
    scrollIntoView: true,
  });
}

/** Keeps an element on the keyboard's edge where the keyboard covers the page, as on iOS. */
function followKeyboard(element: HTMLElement): () => void {
  const viewport = visualViewport!;
  const place = () => void (element.style.top = `${viewport.offsetTop + viewport.height}px`);
  place();
  return listen(viewport, { resize: place, scroll: place });
}

function Row({
  run,
  atNumber,
}: {
  run(command: (view: EditorView) => void): void;
  atNumber: boolean;
}) {
  const t = useTranslations('keys');
  const rowRef = useRef<HTMLDivElement>(null);
  useEffect(() => followKeyboard(rowRef.current!), []);
  useEffect(() => {
    const { classList } = document.documentElement;
    classList.add(styles.withRow);
    return () => classList.remove(styles.withRow);
  }, []);

  const key = (command: (view: EditorView) => void) => ({
    tabIndex: -1,
    onClick: () => run(command),
  });

  return (
    <div
      ref={rowRef}
      role="group"
      aria-label={t('label')}
      className={styles.row}
      // The keyboard would close if a key took the focus.
      onMouseDown={(event) => event.preventDefault()}
    >
      <div className={styles.symbols}>
        {SYMBOLS.map((symbol) => (
          <Button key={symbol} look="outline" {...key((view) => type(view, symbol))}>
            {symbol}
          </Button>
        ))}
      </div>
      {atNumber && (
        <div className={styles.nudges}>
          <Button icon="down" label={t('lower')} {...key((view) => nudge(view, -1))} />
          <span>{t('drag')}</span>
          <Button icon="up" label={t('raise')} {...key((view) => nudge(view, 1))} />
        </div>
      )}
      <Button icon="left" label={t('left')} {...key(cursorCharLeft)} />
      <Button icon="right" label={t('right')} {...key(cursorCharRight)} />
      <Button icon="restart" label={t('undo')} {...key(undo)} />
    </div>
  );
}

/** The characters that a phone's keyboard buries, in a row above it while the editor has the focus. */
export function SymbolKeys({ editorRef }: { editorRef: RefObject<CodeEditor | null> }) {
  const [caret, setCaret] = useState<'away' | 'in-code' | 'at-number'>('away');

  useEffect(() => {
    const editor = editorRef.current!;
    const follow = ({ hasFocus, state }: EditorView) =>
      setCaret(!hasFocus ? 'away' : chosenNumber(state) ? 'at-number' : 'in-code');
    return editor.watch(follow);
  }, [editorRef]);

  if (caret === 'away') return null;
  return createPortal(
    <Row run={(command) => command(editorRef.current!.view)} atNumber={caret === 'at-number'} />,
    // Outside the listing, which would hold even what is fixed, and inside the lesson's colours.
    document.querySelector('main')!,
  );
}
