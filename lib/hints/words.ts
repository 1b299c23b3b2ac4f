import jsTokens from 'js-tokens';

export interface Word {
  text: string;
  /** Where it starts in the code. The line counts from 1. */
  at: number;
  line: number;
  /** `a.member`, `{ key: 1 }`, `{ shorthand }`, a `'string'`, or any other `name`. */
  role: 'member' | 'key' | 'shorthand' | 'string' | 'name';
  /** For a member, the name before its dot. */
  owner?: string;
}

/** The names and strings in some code, which need not be valid. Comments have none. */
export function wordsIn(code: string): Word[] {
  let [at, line] = [0, 1];
  const tokens = [...jsTokens(code)].flatMap(({ type, value: text }) => {
    const token = { type, text, at, line };
    at += text.length;
    line += text.split('\n').length - 1;
    return /WhiteSpace|LineTerminator|Comment/.test(type) ? [] : [token];
  });

  const brackets: string[] = [];
  return tokens.flatMap(({ type, ...token }, index): Word[] => {
    const { text } = token;
    if (type === 'Punctuator' && '([{'.includes(text)) brackets.push(text);
    if (type === 'Punctuator' && ')]}'.includes(text)) brackets.pop();
    if (type === 'StringLiteral') {
      return [{ ...token, text: text.slice(1, -1), at: token.at + 1, role: 'string' }];
    }
    if (type !== 'IdentifierName') return [];

    const [owner, before, after] = [-2, -1, 1].map((step) => tokens[index + step]?.text ?? '');
    if (before === '.' || before === '?.') return [{ ...token, role: 'member', owner }];
    const startsField = brackets.at(-1) === '{' && '{,;'.includes(before);
    if (startsField && after === ':') return [{ ...token, role: 'key' }];
    return [{ ...token, role: startsField && /^[,}]$/.test(after) ? 'shorthand' : 'name' }];
  });
}
