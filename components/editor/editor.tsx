// This file and all that only it imports load when the reader first points at a listing.

import { useTranslations } from 'next-intl';
import { Fragment, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { Store } from '@/lib/store';
import { useModule } from '../ui/use-module';
import { useStore } from '../ui/use-store';
import type { Caret } from './caret';
import { Changes } from './changes';
import { createEditor, type CodeEditor } from './codemirror/create';
import { ConsolePanel } from './console-panel';
import styles from './editor.module.css';
import { KeyHint } from './key-hint';
import { ProblemMessage } from './problem-message';
import { linesAbove, readSheet, writeSheet, type Sheet } from './sheet';
import { useModuleWithFiles } from './use-module-with-files';
import { useWorkbench } from './workbench-context';

export { rehearse } from './codemirror/create';

const loadTypeHints = () => import('./hints/type-hints');
const loadSuggestion = () => import('./suggestion');
const loadSymbolKeys = () => import('./symbol-keys');

/** Type hints are heavy, so they wait for the first pause after an edit. */
const PAUSE_MS = 700;
const hintsWanted = new Store(false);
let pauseTimer: ReturnType<typeof setTimeout>;

function wantHintsSoon(): void {
  clearTimeout(pauseTimer);
  if (!hintsWanted.value) pauseTimer = setTimeout(() => hintsWanted.set(true), PAUSE_MS);
}

interface Props {
  id: string;
  /** Each new value puts the focus there. */
  caret: Caret | null;
  showChanges: boolean;
  /** To show a whole file, and not the listing `id` alone. */
  file?: Sheet;
}

export function Editor({ id, caret, showChanges, file }: Props) {
  const t = useTranslations('listing');
  const workbench = useWorkbench();
  const { edits, project, shownProblems, figureProblems } = workbench;
  const sheet = useMemo(() => file ?? { listings: [id], seams: [] }, [file, id]);
  const isLatest = useStore(edits, ({ latest }) => sheet.listings.includes(latest ?? ''));
  const changed = useStore(edits, ({ drafts }) =>
    sheet.listings.filter((id) => drafts[id]).join(' '),
  );
  const regionOf = (id: string) => project.listings[id].region;
  const problems = useStore(shownProblems, (all) => all);
  const inFigures = useStore(figureProblems, (all) => all);
  const problemIn = (id: string) =>
    edits.listingIn(regionOf(id)) === id ? problems[regionOf(id)] : inFigures[id];
  const failing = useStore(edits, () => sheet.listings.find(problemIn));
  const problem = useStore(edits, () => (failing ? problemIn(failing) : undefined));
  const shown = useMemo(
    () =>
      problem?.line
        ? { ...problem, line: problem.line + linesAbove(failing!, sheet, edits) }
        : problem,
    [problem, failing, sheet, edits],
  );

  // Undo must not carry a link's code into the reader's own draft, so each has its own history.
  const borrowed = useStore(edits, (state) => Boolean(state.borrowed));
  const hostRef = useRef<HTMLDivElement>(null);
  const editorRef = useRef<CodeEditor>(null);
  const [messageSlot] = useState(() => document.createElement('div'));
  const [onTouchScreen] = useState(() => matchMedia('(pointer: coarse)').matches);
  const hints = useModuleWithFiles(loadTypeHints, useStore(hintsWanted, Boolean)).module;
  const suggestion = useModuleWithFiles(loadSuggestion, problem !== undefined).module;
  const symbols = useModule(loadSymbolKeys, onTouchScreen).module;
  const label = t('openLabel', { id });
  const jsx = project.regions[regionOf(id)].file.endsWith('.tsx');
  const colourLabel = t('pickColour');

  useLayoutEffect(() => {
    // One edit can change several listings, and between them the sheet is neither old nor new.
    let writing = false;
    const editor = createEditor(hostRef.current!, {
      text: readSheet(sheet, edits),
      seams: sheet.seams,
      label,
      colourLabel,
      jsx,
      messageSlot,
      onEdit(text) {
        writing = true;
        writeSheet(sheet, edits, text);
        writing = false;
        wantHintsSoon();
      },
    });
    editorRef.current = editor;
    const unsubscribe = edits.subscribe(() => writing || editor.setText(readSheet(sheet, edits)));
    return () => {
      unsubscribe();
      editor.destroy();
    };
  }, [workbench, edits, sheet, label, colourLabel, jsx, messageSlot, borrowed]);

  useLayoutEffect(() => {
    if (caret) editorRef.current?.focus(caret);
  }, [caret]);

  useLayoutEffect(() => editorRef.current?.markProblem(shown), [shown]);

  const message = shown && (
    <ProblemMessage problem={shown}>
      {suggestion && (
        <suggestion.Suggestion id={failing!} problem={problem!} editorRef={editorRef} />
      )}
    </ProblemMessage>
  );
  return (
    <div className={styles.frame}>
      <div ref={hostRef} className={styles.editor} />
      <KeyHint key={`hint ${borrowed}`} editorRef={editorRef} />
      {shown?.line ? createPortal(message, messageSlot) : message}
      <Fragment key={String(borrowed)}>
        {hints && <hints.TypeHints sheet={sheet} editorRef={editorRef} problemLine={shown?.line} />}
        {symbols && <symbols.SymbolKeys editorRef={editorRef} />}
      </Fragment>
      {showChanges && changed.split(' ').map((id) => id && <Changes key={id} id={id} />)}
      {isLatest && <ConsolePanel />}
    </div>
  );
}
