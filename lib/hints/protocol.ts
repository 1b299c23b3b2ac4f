// What the page asks of the type service, and what it answers. Offsets count from the file's start.

export interface Question {
  /** All of the project's files, with the reader's edits in place. */
  files: Record<string, string>;
  file: string;
}

export interface Advice {
  from: number;
  to: number;
  message: string;
}

export interface Completion {
  name: string;
  /** TypeScript's word for it, such as `method` or `const`. */
  kind: string;
  /** Whether it is one of the language's own names, and not one of the game's. */
  general: boolean;
}

export interface Description {
  signature: string;
  documentation: string;
}

export interface Answers {
  check(question: Question): Advice[];
  complete(question: Question, at: number): Completion[];
  describeCompletion(question: Question, at: number, name: string): Description | null;
  describe(question: Question, at: number): (Description & { from: number; to: number }) | null;
}

export interface Request<Name extends keyof Answers = keyof Answers> {
  id: number;
  locale: string;
  name: Name;
  args: Parameters<Answers[Name]>;
}

/** The `name` of the `<meta>` in which a page gives the worker's URL, and of the worker. */
export const TYPE_WORKER = 'type-hints';
