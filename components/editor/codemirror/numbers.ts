import { ensureSyntaxTree, syntaxTree } from '@codemirror/language';
import type { EditorState } from '@codemirror/state';

export interface NumberInCode {
  from: number;
  to: number;
  /** The text to put in its place, so many units of its last digit higher. */
  shifted(steps: number): string;
}

const RADIXES: Record<string, number> = { '0x': 16, '0o': 8, '0b': 2 };
const LITERAL = /^(-?)(0x(?=.)|0o|0b)?((?<=x)[\da-f]*|\d*)\.?(\d*)(.*)$/i;

/** Adds to the last digit of a literal, in whole numbers so that 0.1 + 0.2 stays 0.3. */
export function shiftLiteral(literal: string, steps: number): string {
  const [, sign, prefix = '', whole, decimals, suffix] = LITERAL.exec(literal.replaceAll('_', ''))!;
  const units = BigInt(prefix + (whole + decimals || 0)) * BigInt(`${sign}1`) + BigInt(steps);
  const digits = (units < 0 ? -units : units)
    .toString(RADIXES[prefix.toLowerCase()])
    .padStart(decimals.length + 1, '0');
  const point = digits.length - decimals.length;
  const groups = literal.includes('_') ? /\B(?=(?:...)+$)/g : /$^/;
  const fraction = decimals && `.${digits.slice(point)}`;
  return `${units < 0 ? '-' : ''}${prefix}${digits.slice(0, point).replace(groups, '_')}${fraction}${suffix}`;
}

const PARSE_TIMEOUT_MS = 200;

/** The number that touches `position`, with its minus sign unless that is a subtraction. */
export function numberAt(state: EditorState, position: number): NumberInCode | null {
  // On a busy machine, an edit's own parse can time out before it reaches `position`.
  const lineEnd = state.doc.lineAt(position).to;
  const tree = ensureSyntaxTree(state, lineEnd, PARSE_TIMEOUT_MS) ?? syntaxTree(state);
  const signed = state.sliceDoc(position, position + 1) === '-';
  const node = [
    tree.resolveInner(position, -1),
    tree.resolveInner(signed ? position + 1 : position, 1),
  ].find(({ name }) => name === 'Number');
  if (!node) return null;

  const { to, parent } = node;
  const negative =
    parent?.name === 'UnaryExpression' && state.sliceDoc(parent.from, node.from) === '-';
  const from = negative ? parent.from : node.from;
  if (position < from) return null;
  return {
    from,
    to,
    shifted(steps) {
      const text = shiftLiteral(state.sliceDoc(from, to), steps);
      if (!text.startsWith('-')) return text;
      // Neither `a--1` nor `-1 ** 2` is valid code.
      if (/^\s*(\*\*|\.)/.test(state.sliceDoc(to, to + 8))) return `(${text})`;
      return state.sliceDoc(from - 1, from) === '-' ? ` ${text}` : text;
    },
  };
}

/** The number that the caret is in, or that holds the whole selection. */
export function chosenNumber(state: EditorState): NumberInCode | null {
  const { from, to } = state.selection.main;
  const number = numberAt(state, from);
  return number && to <= number.to ? number : null;
}
