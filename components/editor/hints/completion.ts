import {
  acceptCompletion,
  autocompletion,
  closeCompletion,
  completionKeymap,
  selectedCompletion,
  type CompletionSource,
} from '@codemirror/autocomplete';
import { Prec, type Extension } from '@codemirror/state';
import { keymap, type EditorView } from '@codemirror/view';
import type { Advisor } from './advisor';
import { showDescription } from './descriptions';

const NAME = /[\p{ID_Continue}$]*$/u;
/** The start of a name, a dot that is not a decimal point, or an opening quote. */
const WORTH_ASKING =
  /(?<![\p{ID_Continue}#])[\p{ID_Start}_$][\p{ID_Continue}$]*$|(?<!\b\d+)\.$|[\s([]['"]$/u;

function sourceFrom(advisor: Advisor): CompletionSource {
  return async ({ state: { doc }, pos, explicit }) => {
    const before = doc.sliceString(doc.lineAt(pos).from, pos).slice(-200);
    if (!explicit && !WORTH_ASKING.test(before)) return null;
    const found = await advisor.complete(doc, pos);
    if (!found?.length) return null;
    return {
      from: pos - NAME.exec(before)![0].length,
      validFor: /^[\p{ID_Continue}$]*$/u,
      options: found.map(({ name, kind, general }) => ({
        label: name,
        type: kind,
        boost: general ? -1 : 0,
        async info() {
          const description = await advisor.describeCompletion(doc, pos, name);
          return description && showDescription(description);
        },
      })),
    };
  };
}

/** After a word that is already whole, such as `else`, Enter starts a new line as it always does. */
function acceptUnlessTyped(view: EditorView): boolean {
  const { state } = view;
  const word = state.wordAt(state.selection.main.head);
  const typed = word && state.sliceDoc(word.from, word.to);
  if (selectedCompletion(state)?.label !== typed) return acceptCompletion(view);
  closeCompletion(view);
  return false;
}

export function completion(advisor: Advisor): Extension {
  return [
    autocompletion({
      override: [sourceFrom(advisor)],
      defaultKeymap: false,
      icons: false,
      maxRenderedOptions: 30,
      optionClass: ({ type }) => `cm-kind-${type?.replace(' ', '-')}`,
    }),
    Prec.highest(
      keymap.of([
        { key: 'Enter', run: acceptUnlessTyped },
        { key: 'Tab', run: acceptCompletion },
        // Those for a Mac alone are dead keys there.
        ...completionKeymap.filter(({ key }) => key && key !== 'Enter'),
      ]),
    ),
  ];
}
