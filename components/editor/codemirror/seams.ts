import { EditorState, type Extension } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';
import { splitAtSeams } from '../sheet';

const marker = Decoration.line({ class: 'cm-seam' });

/** Keeps the lines that part a file into listings. A change that spans one leaves it standing. */
export function keepSeams(seams: string[]): Extension {
  if (seams.length === 0) return [];

  function rangesIn({ doc }: EditorState): [from: number, to: number][] {
    const pieces = splitAtSeams(doc.toString(), seams) ?? [];
    let to = 0;
    return seams.map((seam, index) => {
      const from = to + pieces[index].length;
      return [from, (to = from + seam.length)];
    });
  }

  return [
    EditorState.changeFilter.of(
      ({ startState, newDoc }) =>
        splitAtSeams(newDoc.toString(), seams) !== null || rangesIn(startState).flat(),
    ),
    EditorView.decorations.compute(['doc'], (state) =>
      Decoration.set(rangesIn(state).map(([from]) => marker.range(from + 1))),
    ),
  ];
}
