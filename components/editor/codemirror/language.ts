import { LRLanguage } from '@codemirror/language';
import { parser } from '@lezer/javascript';

/** The bare grammar. `@codemirror/lang-javascript` would bring 10 kB of completions with it. */
export const typescript = LRLanguage.define({
  parser: parser.configure({ dialect: 'ts' }),
  languageData: { commentTokens: { line: '//' }, indentOnInput: /^\s*[}\])]$/ },
});

export const tsx = typescript.configure({ dialect: 'ts jsx' });
