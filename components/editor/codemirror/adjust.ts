import { isolateHistory } from '@codemirror/commands';
import type { EditorView } from '@codemirror/view';

export interface Adjustment {
  /** Puts `text` in place of the value, unless something else has changed the code meanwhile. */
  set(text: string): void;
  end(): void;
}

/** Changes one value many times over, as a single step to undo. */
export function adjust(view: EditorView, from: number, to: number): Adjustment {
  let { doc } = view.state;
  let begun = false;
  return {
    set(insert) {
      if (view.state.doc !== doc || insert === doc.sliceString(from, to)) return;
      view.dispatch({
        changes: { from, to, insert },
        selection: { anchor: from + insert.length },
        // The history joins a composed character to the step before it, however slowly it comes.
        ...(begun
          ? { userEvent: 'input.type.compose' }
          : { annotations: isolateHistory.of('before') }),
      });
      ({ doc } = view.state);
      to = from + insert.length;
      begun = true;
    },
    end: () => view.dispatch({ annotations: isolateHistory.of('after') }),
  };
}
