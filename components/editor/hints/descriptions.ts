import { StateEffect, StateField, type Extension } from '@codemirror/state';
import {
  closeHoverTooltips,
  EditorView,
  hoverTooltip,
  keymap,
  showTooltip,
  type Tooltip,
} from '@codemirror/view';
import { highlightCode } from '@lezer/highlight';
import type { Description } from '@/lib/hints/protocol';
import { highlighter } from '../codemirror/highlighting';
import { typescript } from '../codemirror/language';
import type { Advisor } from './advisor';
import styles from './hints.module.css';

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  textContent = '',
  className = '',
) {
  return Object.assign(document.createElement(tag), { textContent, className });
}

export function showDescription({ signature, documentation }: Description): HTMLElement {
  const code = element('code');
  // TypeScript begins some with a word in brackets, such as "(property)", in English only.
  const text = signature.replace(/^\([a-z ]+\) /, '').replace(/\nimport \w+$/, '');
  highlightCode(
    text,
    typescript.parser.parse(text),
    highlighter,
    (piece, classes) => code.append(element('span', piece, classes.replace('cm-number', ''))),
    () => code.append('\n'),
  );
  const box = element('div', '', styles.description);
  box.append(code);
  if (documentation) box.append(Object.assign(element('p', documentation), { lang: 'en' }));
  return box;
}

const ask = StateEffect.define<Tooltip | null>();

/** The description that the keyboard asked for. It stays until the caret moves. */
const asked = StateField.define<Tooltip | null>({
  create: () => null,
  update(tooltip, { effects, docChanged, selection }) {
    const effect = effects.find((effect) => effect.is(ask));
    return effect ? effect.value : docChanged || selection ? null : tooltip;
  },
  provide: (field) => showTooltip.from(field),
});

/** The type of the name under the pointer, or at the caret on Ctrl+I. */
export function descriptions(advisor: Advisor): Extension {
  async function tooltipAt({ state }: EditorView, at: number) {
    const found = await advisor.describe(state.doc, at);
    if (!found) return null;
    const { from: pos, to: end, signature } = found;
    return { pos, end, signature, above: true, create: () => ({ dom: showDescription(found) }) };
  }

  async function describeAtCaret(view: EditorView): Promise<void> {
    const { doc, selection } = view.state;
    const word = view.state.wordAt(selection.main.head);
    const tooltip = word && (await tooltipAt(view, word.from));
    if (!tooltip || view.state.doc !== doc) return;
    view.dispatch({
      effects: [closeHoverTooltips, ask.of(tooltip), EditorView.announce.of(tooltip.signature)],
    });
  }

  const dismiss = (view: EditorView) =>
    view.dispatch({ effects: [closeHoverTooltips, ask.of(null)] });

  return [
    hoverTooltip((view, at, side) => tooltipAt(view, side < 0 ? at - 1 : at), {
      hideOnChange: true,
    }),
    asked,
    keymap.of([
      {
        key: 'Mod-i',
        run(view) {
          void describeAtCaret(view);
          return true;
        },
      },
    ]),
    EditorView.domEventObservers({
      keydown: ({ key }, view) => void (key === 'Escape' && dismiss(view)),
      blur: (_, view) => void (view.state.field(asked) && dismiss(view)),
    }),
  ];
}
