import { language } from '@codemirror/language';
import type { EditorState } from '@codemirror/state';
import { ViewPlugin } from '@codemirror/view';
import { highlightCode } from '@lezer/highlight';
import { listen } from '@/lib/listen';
import { highlighter } from './highlighting';

const add = (parent: Element, tag: string, properties = {}) =>
  parent.appendChild(Object.assign(document.createElement(tag), properties));

function writeLines(code: Element, state: EditorState): void {
  const text = state.doc.toString();
  let line = add(code, 'span');
  highlightCode(
    text,
    state.facet(language)!.parser.parse(text),
    highlighter,
    (textContent, className) => add(line, 'span', { textContent, className }),
    () => (line = add(code, 'span')),
  );
}

/** An editor draws only the lines near the window, so a plain listing stands in for it on paper. */
export const printing = ViewPlugin.define((view) => {
  let listing: Element | undefined;
  const destroy = listen(window, {
    beforeprint() {
      listing?.remove();
      listing = add(view.dom.parentElement!, 'pre', { className: 'code print-only' });
      writeLines(add(listing, 'code'), view.state);
    },
    afterprint: () => listing?.remove(),
  });
  return { destroy };
});
