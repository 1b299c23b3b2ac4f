/** Each kind has a message of the same name under `problems` in the interface's messages. */
export const PROBLEM_KINDS = [
  'syntax',
  'expected',
  'unclosed',
  'unclosed-text',
  'curly-quote',
  'odd-character',
  'duplicate',
  'too-long',
  'unknown-import',
  'missing-export',
  'not-defined',
  'blocked',
  'too-early',
  'constant',
  'assigned-import',
  'top-level-await',
  'not-a-function',
  'not-a-list',
  'no-value',
  'few-arguments',
  'negative-radius',
  'bad-colour',
  'recursion',
  'thrown',
  'loop',
  'hang',
  'render-loop',
  'hook-order',
  'not-renderable',
  'navigated',
  'leak',
  'not-finite',
  'too-big',
  'bad-duration',
  'bad-reply',
  'unavailable',
] as const;

export type ProblemKind = (typeof PROBLEM_KINDS)[number];

export interface SourceLocation {
  region: string;
  /** Counted from 1, in the listing as the reader sees it. */
  line?: number;
  /** Counted from 0. */
  column?: number;
}

export interface Problem extends Partial<SourceLocation> {
  kind: ProblemKind;
  /** The name, character or message that the problem is about. */
  subject?: string;
  /** The code fails on the game under way, but runs on a new one. */
  worksAfresh?: boolean;
}

export class CodeError extends Error {
  constructor(readonly problem: Problem) {
    super(`${problem.kind}: ${problem.subject ?? ''}`);
  }
}

/** Whether the code ran away with the time or the memory, so that trying it again is costly. */
export function isRunaway({ kind }: Problem): boolean {
  return kind === 'loop' || kind === 'hang' || kind === 'leak' || kind === 'too-big';
}

export function problemOf(error: unknown): Problem {
  return error instanceof CodeError ? error.problem : { kind: 'unavailable' };
}
