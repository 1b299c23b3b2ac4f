/** A mistake in a lesson's files. Its author needs the message, and no stack trace. */
export class Fault extends Error {
  constructor(file: string, line: number, cause: string) {
    super(`${file}:${line}: ${cause}`);
  }
}

/** Says that `name` is none of the `known` ones, and what those are. */
export function unknown(what: string, name: string, known: Iterable<string>): string {
  const choices = [...known].join(', ');
  return `there is no ${what} "${name}".${choices && ` Choose from: ${choices}.`}`;
}

/** The line, counted from 1, that holds the character at `offset`. */
export function lineAt(text: string, offset: number): number {
  return text.slice(0, Math.max(0, offset)).split('\n').length;
}
