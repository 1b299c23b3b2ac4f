import { syntaxHighlighting } from '@codemirror/language';
import { tagHighlighter, tags } from '@lezer/highlight';

/** The classes that lib/content/highlight.ts gives to the listing that the editor replaces. */
export const highlighter = tagHighlighter([
  { tag: tags.keyword, class: 'token-keyword' },
  { tag: [tags.string, tags.regexp], class: 'token-string' },
  { tag: tags.number, class: 'token-number cm-number' },
  { tag: [tags.bool, tags.null], class: 'token-number' },
  { tag: tags.typeName, class: 'token-type' },
  { tag: tags.comment, class: 'token-comment' },
  {
    tag: [
      tags.function(tags.variableName),
      tags.function(tags.propertyName),
      tags.function(tags.definition(tags.variableName)),
    ],
    class: 'token-function',
  },
]);

export const highlighting = syntaxHighlighting(highlighter);
