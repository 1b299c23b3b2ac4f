/** Thrown anywhere under a route, it becomes the answer: `{error: {code, message}}`. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    /** Stable, in kebab-case. The page chooses its translated message by it. */
    readonly code: string,
    message: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}
