import { classify } from './classify';
import { describe, MAX_TEXT_LENGTH } from './console';
import { SOURCE_URL, type ThrowRecord } from './module-graph';
import type { PatchedSources } from './patched-sources';
import { CodeError, type Problem, type SourceLocation } from './problem';

/** Says in the reader's terms what was thrown, and on which line of which listing. */
export function diagnose(
  error: unknown,
  sources?: PatchedSources,
  lastThrow?: ThrowRecord,
): Problem {
  const problem = findProblem(error, sources, lastThrow);
  return { ...problem, subject: problem.subject?.slice(0, MAX_TEXT_LENGTH) };
}

function findProblem(error: unknown, sources?: PatchedSources, lastThrow?: ThrowRecord): Problem {
  if (error instanceof CodeError) return error.problem;
  if (lastThrow && Object.is(lastThrow.value, error)) {
    const subject = error instanceof Error ? error.message : describe(error);
    return { kind: 'thrown', subject, ...lastThrow.location };
  }
  if (!(error instanceof Error)) {
    return { kind: 'thrown', subject: describe(error), ...sources?.guessLocation('reject') };
  }
  const problem = classify(error.message);
  if (!sources) return problem;
  const { kind, subject } = problem;
  const written = kind === 'bad-colour' && subject ? sources.findString(subject) : undefined;
  // With no edited line on the stack, an edit has handed a bad value to shipped code.
  return { ...problem, ...(written ?? findInStack(error, sources) ?? sources.guessLocation()) };
}

function findInStack({ stack = '' }: Error, sources: PatchedSources): SourceLocation | undefined {
  const frames = [...stack.matchAll(new RegExp(`${SOURCE_URL}([^:\\s]+):(\\d+)`, 'g'))];
  return frames.map(([, file, line]) => sources.locate(file, Number(line))).find(Boolean);
}
