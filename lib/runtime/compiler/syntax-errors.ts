import type { Problem } from '../problem';

/** What Sucrase throws. */
export interface ParseError extends SyntaxError {
  pos?: number;
}

function pointAt(text: string, position: number): { line: number; column: number } {
  const before = text.slice(0, position).split('\n');
  return { line: before.length, column: before[before.length - 1].length };
}

/** Explains Sucrase's error in one listing's own text, and points at the character at fault. */
export function explainSyntax(error: ParseError, text: string): Problem {
  const at = Math.min(error.pos ?? text.length, text.length);
  const location = pointAt(text, at);
  const stray = findStrayCharacter(text, location.line);
  if (stray) return stray;

  if (text.slice(at).trim() === '') {
    return { kind: 'unclosed', line: pointAt(text, text.trimEnd().length).line };
  }
  const expected = /expected "(.+)"/.exec(error.message)?.[1];
  if (expected && expected !== ';') return { kind: 'expected', subject: expected, ...location };
  return { kind: 'syntax', subject: /^[\w$]+|^\S/u.exec(text.slice(at))?.[0], ...location };
}

const TEXT_AND_COMMENTS = /\/\/.*|\/\*[^]*?\*\/|`(?:\\[^]|[^\\`])*`|(['"])(?:\\.|[^\\\n])*?\1/g;

/**
 * Finds, up to `lastLine`, a quote that nothing closes or a character that JavaScript has no use for.
 * A parser can run on for several lines before it trips over one.
 */
export function findStrayCharacter(text: string, lastLine: number): Problem | null {
  const code = text.replace(TEXT_AND_COMMENTS, (match) => match.replace(/./g, ' '));
  const match = /['"`]|[^\s\x20-\x7e\p{ID_Continue}]/u.exec(code);
  if (!match) return null;
  const location = pointAt(text, match.index);
  if (location.line > lastLine) return null;

  const [character] = match;
  if ('\'"`'.includes(character)) return { kind: 'unclosed-text', ...location };
  if (/\p{Quotation_Mark}/u.test(character)) {
    return { kind: 'curly-quote', subject: character, ...location };
  }
  const codePoint = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
  const visible = /\p{C}/u.test(character) ? '' : `${character} `;
  return { kind: 'odd-character', subject: `${visible}U+${codePoint}`, ...location };
}
