/** A request as a script would send it: JSON, with no origin and no cookie. */
export function request(
  method: string,
  path: string,
  body?: unknown,
  headers: Record<string, string> = {},
): Request {
  return new Request(`http://localhost${path}`, {
    method,
    headers: { host: 'boucle.test', 'x-boucle-peer': '192.0.2.1', ...headers },
    body: body === undefined ? undefined : JSON.stringify(body),
  });
}

/** A refusal in brief, such as `413 too-large`, or only the status of a success. */
export async function outcome(answer: Response | Promise<Response>): Promise<string> {
  const response = await answer;
  const { error } = await response.json();
  return error ? `${response.status} ${error.code}` : String(response.status);
}
