import { history, isolateHistory } from '@codemirror/commands';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { Annotation, Compartment, EditorState, type Extension } from '@codemirror/state';
import { EditorView, highlightSpecialChars, lineNumbers } from '@codemirror/view';
import type { Problem } from '@/lib/runtime/problem';
import type { Caret } from '../caret';
import { colours } from './colours';
import { highlighting } from './highlighting';
import { keys } from './keys';
import { tsx, typescript } from './language';
import { printing } from './print';
import { problemMarks, setProblem } from './problem-marks';
import { scrub } from './scrub';
import { keepSeams } from './seams';

export interface CodeEditor {
  readonly view: EditorView;
  /** Adds extensions that load later, in place of any that were added before. */
  extend(extension: Extension): void;
  /** Calls `listener` now, and whenever the caret or the focus moves, until it is stopped. */
  watch(listener: (view: EditorView) => void): () => void;
  /** Shows text that came from elsewhere, as one step that can be undone. */
  setText(text: string): void;
  focus(caret: Caret): void;
  markProblem(problem: Problem | undefined): void;
  destroy(): void;
}

interface Options {
  text: string;
  label: string;
  /** The name of each colour picker. */
  colourLabel?: string;
  jsx?: boolean;
  /** Text that no edit may remove. */
  seams?: string[];
  /** The element to show under a line that has a problem. */
  messageSlot: HTMLElement;
  onEdit(text: string): void;
}

const later = new Compartment();
const fromElsewhere = Annotation.define<true>();

/** Keeps the caret clear of the site's header, of a docked game and of the symbol keys. */
const clearOfBars = EditorView.scrollMargins.of(() => {
  const { scrollPaddingTop, scrollPaddingBottom } = getComputedStyle(document.documentElement);
  return { top: parseFloat(scrollPaddingTop), bottom: parseFloat(scrollPaddingBottom) || 0 };
});

/** Leaves alone what both texts begin and end with, so that the caret keeps its place. */
function changeBetween(old: string, text: string) {
  const shortest = Math.min(old.length, text.length);
  let [from, kept] = [0, 0];
  while (from < shortest && old[from] === text[from]) from++;
  while (from + kept < shortest && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  return { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
}

export function createEditor(parent: HTMLElement, options: Options): CodeEditor {
  let { text } = options;
  const watchers = new Set<(view: EditorView) => void>();

  function report(edited: string): void {
    if (edited === text) return;
    text = edited;
    options.onEdit(text);
  }

  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      options.jsx ? tsx : typescript,
      highlighting,
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      highlightSpecialChars(),
      later.of([]),
      scrub,
      colours(options.colourLabel ?? ''),
      keys(),
      keepSeams(options.seams ?? []),
      problemMarks(options.messageSlot),
      clearOfBars,
      printing,
      EditorView.updateListener.of(({ view }) => watchers.forEach((watcher) => watcher(view))),
      EditorState.tabSize.of(2),
      EditorView.contentAttributes.of({ 'aria-label': options.label, tabindex: '0' }),
    ],
    dispatchTransactions(transactions) {
      const edit = transactions.findLast((transaction) => transaction.docChanged);
      view.update(transactions);
      if (!edit) return;
      if (edit.annotation(fromElsewhere)) text = edit.newDoc.toString();
      else report(edit.newDoc.toString());
    },
  });

  return {
    view,
    extend(extension) {
      // On a phone this redraws the editor, which would lose its place in a long line.
      const { scrollLeft } = view.scrollDOM;
      view.dispatch({ effects: later.reconfigure(extension) });
      view.scrollDOM.scrollLeft = scrollLeft;
    },
    watch(listener) {
      watchers.add(listener);
      listener(view);
      return () => void watchers.delete(listener);
    },
    setText(wanted) {
      if (wanted === text) return;
      view.dispatch({
        changes: changeBetween(view.state.doc.toString(), wanted),
        annotations: [fromElsewhere.of(true), isolateHistory.of('full')],
      });
    },
    focus({ line, column, scrollLeft }) {
      const { from, to } = view.state.doc.line(Math.min(line, view.state.doc.lines));
      view.dispatch({ selection: { anchor: Math.min(from + column, to) } });
      view.focus();
      if (scrollLeft > 0) view.scrollDOM.scrollLeft = scrollLeft;
    },
    markProblem: (problem) => view.dispatch({ effects: setProblem.of(problem) }),
    destroy: () => view.destroy(),
  };
}

/** Builds one editor out of sight, so that the first real one finds its styles and parser ready. */
export function rehearse(text: string): void {
  const parent = document.body.appendChild(document.createElement('div'));
  parent.hidden = true;
  createEditor(parent, { text, label: '', messageSlot: parent, onEdit() {} }).destroy();
  parent.remove();
}
