// TypeScript in, a JavaScript tree out. Each step keeps every statement on its line.

import { parse, type Options, type Program } from 'acorn';
import { transform } from 'sucrase';
import { expandNamespaces, markNamespaces } from './namespaces';

export interface ParsedModule {
  /** JavaScript, with spaces in place of its comments. */
  code: string;
  program: Program;
  /** The offsets at which a statement ends with no semicolon. */
  insertedSemicolons: Set<number>;
}

const OPTIONS: Options = { ecmaVersion: 'latest', sourceType: 'module' };

export function stripTypes(text: string, file: string): string {
  const marked = markNamespaces(text);
  const { code } = transform(marked, {
    transforms: file.endsWith('.tsx') ? ['typescript', 'jsx'] : ['typescript'],
    disableESTransforms: true,
    jsxRuntime: 'automatic',
    production: true,
  });
  return marked === text ? code : expandNamespaces(code, OPTIONS);
}

export function parseModule(javaScript: string): ParsedModule {
  const insertedSemicolons = new Set<number>();
  let [code, offset] = ['', 0];
  const program = parse(javaScript, {
    ...OPTIONS,
    ranges: true,
    locations: true,
    onInsertedSemicolon: (end) => insertedSemicolons.add(end),
    onComment(_isBlock, _text, start, end) {
      code += javaScript.slice(offset, start) + javaScript.slice(start, end).replace(/./g, ' ');
      offset = end;
    },
  });
  return { code: code + javaScript.slice(offset), program, insertedSemicolons };
}
