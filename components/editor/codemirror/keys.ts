import {
  historyKeymap,
  indentLess,
  indentMore,
  moveLineDown,
  moveLineUp,
  standardKeymap,
  toggleComment,
} from '@codemirror/commands';
import type { Extension } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';

/**
 * CodeMirror's default keymap is left out: its Ctrl+Alt shortcuts are AltGr characters on many
 * keyboards. Tab indents only after a click or a key in the editor, and until Escape, so that
 * someone who is tabbing through the page passes straight through.
 */
export function keys(): Extension {
  let typing = false;
  return [
    EditorView.domEventObservers({
      keydown({ key }) {
        if (key !== 'Tab' && key !== 'Shift') typing = key !== 'Escape';
      },
      mousedown: () => void (typing = true),
      blur: () => void (typing = false),
    }),
    keymap.of([
      {
        key: 'Tab',
        run: (view) => typing && indentMore(view),
        shift: (view) => typing && indentLess(view),
      },
      { key: 'Mod-/', run: toggleComment },
      { key: 'Alt-ArrowUp', run: moveLineUp },
      { key: 'Alt-ArrowDown', run: moveLineDown },
      ...standardKeymap,
      ...historyKeymap,
    ]),
  ];
}
