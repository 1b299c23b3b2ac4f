import { StateEffect, StateField, type Extension, type Text } from '@codemirror/state';
import { Decoration, EditorView, WidgetType, type DecorationSet } from '@codemirror/view';
import type { Problem } from '@/lib/runtime/problem';

export const setProblem = StateEffect.define<Problem | undefined>();

class Slot extends WidgetType {
  constructor(private readonly element: HTMLElement) {
    super();
  }

  toDOM(): HTMLElement {
    return this.element;
  }
}

/** Tints the line of a problem, underlines its character, and shows `messageSlot` beneath. */
export function problemMarks(messageSlot: HTMLElement): Extension {
  const message = Decoration.widget({ widget: new Slot(messageSlot), block: true, side: 1 });

  function marksFor(problem: Problem | undefined, text: Text): DecorationSet {
    if (!problem?.line) return Decoration.none;
    const { from, to } = text.line(Math.min(problem.line, text.lines));
    const marks = [Decoration.line({ class: 'cm-problem-line' }).range(from), message.range(to)];
    const at = from + (problem.column ?? Infinity);
    if (at < to) marks.push(Decoration.mark({ class: 'cm-problem-character' }).range(at, at + 1));
    return Decoration.set(marks, true);
  }

  // The marks are made again after each change, so that the message never splits a line.
  return StateField.define<{ problem?: Problem; marks: DecorationSet }>({
    create: () => ({ marks: Decoration.none }),
    update(value, { effects, docChanged, newDoc }) {
      const effect = effects.findLast((effect) => effect.is(setProblem));
      if (!effect && !docChanged) return value;
      const problem: Problem | undefined = effect ? effect.value : value.problem;
      return { problem, marks: marksFor(problem, newDoc) };
    },
    provide: (field) => EditorView.decorations.from(field, ({ marks }) => marks),
  });
}
