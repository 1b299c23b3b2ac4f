import { codeToTokens, type ThemeRegistration } from 'shiki';

export interface Token {
  text: string;
  /** One of the `token-…` classes, which the editor uses too. */
  className?: string;
}

/** Later entries win, so each can carve an exception out of an earlier one. */
const SCOPES: [kind: string, scopes: string[]][] = [
  ['keyword', ['keyword', 'storage', 'variable.language']],
  ['plain', ['keyword.operator', 'storage.type.function.arrow', 'meta.template.expression']],
  ['keyword', ['keyword.operator.new', 'keyword.operator.expression']],
  ['string', ['string']],
  ['number', ['constant.numeric', 'constant.language']],
  ['function', ['entity.name.function', 'support.function', 'entity.name.tag']],
  ['type', ['entity.name.type', 'support.type', 'support.class.component']],
  ['comment', ['comment']],
];

// Shiki hands back whatever a theme gives as the colour, so this theme gives class names.
const theme: ThemeRegistration = {
  name: 'boucle',
  fg: 'plain',
  bg: 'none',
  settings: SCOPES.map(([kind, scope]) => ({ scope, settings: { foreground: kind } })),
};

export async function highlight(code: string, lang: 'ts' | 'tsx'): Promise<Token[][]> {
  const { tokens } = await codeToTokens(code, { lang, theme, tokenizeTimeLimit: 0 });
  return tokens.map((line) =>
    line.map(({ content, color }) => ({
      text: content,
      className: color && color !== 'plain' ? `token-${color}` : undefined,
    })),
  );
}
