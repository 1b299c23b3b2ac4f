import type { Extension } from '@codemirror/state';
import { Decoration, EditorView, keymap } from '@codemirror/view';
import { listen } from '@/lib/listen';
import { adjust } from './adjust';
import { chosenNumber, numberAt, type NumberInCode } from './numbers';

const PIXELS_PER_STEP = 5;
const BIG_STEP = 10;

const chosen = Decoration.mark({ class: 'cm-chosen-number' });

/** Raises or lowers the number at the caret. Says whether there was one. */
export function nudge(view: EditorView, steps: number): boolean {
  const number = chosenNumber(view.state);
  if (!number) return false;
  const { from, to } = number;
  const insert = number.shifted(steps);
  view.dispatch({ changes: { from, to, insert }, selection: { anchor: from + insert.length } });
  return true;
}

function drag(view: EditorView, number: NumberInCode, start: MouseEvent): void {
  const original = view.state.sliceDoc(number.from, number.to);
  const adjustment = adjust(view, number.from, number.to);
  // A hand's width should change a long number as visibly as a short one.
  const digits = /[1-9][\d._]*/.exec(original)?.[0].replace(/\D/g, '').length ?? 0;
  const stride = 10 ** Math.min(12, Math.max(0, digits - 3));
  let moved = false;

  function finish(): void {
    stop();
    adjustment.end();
    if (!moved) view.dispatch({ selection: { anchor: view.posAtCoords(start, false) } });
  }

  const stop = listen(window, {
    pointermove({ clientX }) {
      const steps = Math.trunc((clientX - start.clientX) / PIXELS_PER_STEP);
      moved ||= steps !== 0;
      adjustment.set(steps === 0 ? original : number.shifted(steps * stride));
    },
    pointerup: finish,
    pointercancel: finish,
  });
}

/** Only the number at the caret drags, or any with Alt, so that a drag elsewhere still selects. */
function grab(event: MouseEvent, view: EditorView): boolean {
  const { button, detail, shiftKey, altKey, ctrlKey, target } = event;
  if (button !== 0 || detail > 1 || shiftKey || ctrlKey) return false;
  const isChosen = view.hasFocus && (target as Element).closest('.cm-chosen-number');
  const number = isChosen
    ? chosenNumber(view.state)
    : altKey && numberAt(view.state, view.posAtCoords(event, false));
  if (!number) return false;
  view.focus();
  drag(view, number, event);
  return true;
}

const arrow = (key: string, steps: number) => ({
  key,
  run: (view: EditorView) => nudge(view, steps),
  shift: (view: EditorView) => nudge(view, steps * BIG_STEP),
});

export const scrub: Extension = [
  EditorView.outerDecorations.compute(['doc', 'selection'], (state) => {
    const number = chosenNumber(state);
    return Decoration.set(number ? chosen.range(number.from, number.to) : []);
  }),
  EditorView.domEventHandlers({
    // Only `mousedown` counts clicks, and a double click must still select.
    mousedown: grab,
    pointerdown: (event, view) => event.pointerType === 'touch' && grab(event, view),
  }),
  keymap.of([arrow('Alt-ArrowUp', 1), arrow('Alt-ArrowDown', -1)]),
];
