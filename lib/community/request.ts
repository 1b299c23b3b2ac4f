/** `code` is the API's, or `unreachable` when no answer of the API's came back. */
export class RequestFailure extends Error {
  constructor(readonly code: string) {
    super(code);
  }
}

const PATIENCE_MS = 20_000;

interface Options {
  method?: string;
  body?: object;
  /** A comment's key, or the moderator's token. */
  secret?: string;
}

/** A header carries bytes, and a token may have any letter. */
const asBytes = (text: string) => String.fromCharCode(...new TextEncoder().encode(text));

/** Asks the site's API. Rejects with a `RequestFailure`. */
export async function ask<Answer>(path: string, { method, body, secret }: Options = {}) {
  let code = 'unreachable';
  try {
    const response = await fetch(`/api/${path}`, {
      method,
      body: body && JSON.stringify(body),
      headers: {
        ...(body && { 'Content-Type': 'application/json' }),
        ...(secret && { Authorization: `Bearer ${asBytes(secret)}` }),
      },
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const answer = await response.json();
    if (response.ok) return answer as Answer;
    code = answer.error.code;
  } catch {
    // The network failed, or a proxy answered with a page of its own.
  }
  throw new RequestFailure(code);
}

export const codeOf = (failure: unknown): string =>
  failure instanceof RequestFailure ? failure.code : 'unknown';
