import * as z from 'zod';
import { rowId } from './fields';
import { Refusal } from './refusal';

async function readBytes(request: Request, maxBytes: number): Promise<Buffer> {
  const tooLarge = () => new Refusal(413, 'too-large', `The body is over ${maxBytes} bytes.`);
  if (Number(request.headers.get('content-length')) > maxBytes) throw tooLarge();

  const reader = request.body?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  while (reader) {
    const { done, value } = await reader.read().catch(() => {
      throw new Refusal(400, 'invalid-json', 'The body was cut short.');
    });
    if (done) break;
    size += value.length;
    if (size > maxBytes) throw tooLarge();
    chunks.push(value);
  }
  return Buffer.concat(chunks);
}

/** Checks `value`. A refinement names its own code with `params: { code }`. */
export function validate<Output>(schema: z.ZodType<Output>, value: unknown): Output {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const code = (issue.code === 'custom' && issue.params?.code) || 'invalid-request';
  const place = z.core.toDotPath(issue.path) || 'The request';
  throw new Refusal(400, code, `${place}: ${issue.message}`.slice(0, 300));
}

/** The body, whatever its `Content-Type`. Reading stops as soon as it passes `maxBytes`. */
export async function readJson<Output>(
  request: Request,
  schema: z.ZodType<Output>,
  maxBytes = 2048,
): Promise<Output> {
  const bytes = await readBytes(request, maxBytes);
  let value: unknown;
  try {
    value = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    throw new Refusal(400, 'invalid-json', 'The body must be JSON, in UTF-8.');
  }
  return validate(schema, value);
}

/** The query string. An empty parameter counts as absent. */
export function readQuery<Output>(request: Request, schema: z.ZodType<Output>): Output {
  const given = [...new URL(request.url).searchParams].filter(([, value]) => value !== '');
  return validate(schema, Object.fromEntries(given));
}

/** What Next gives a route whose path has `[id]`. */
export type Addressed = { params: Promise<{ id: string }> };

export async function readId({ params }: Addressed): Promise<number> {
  return validate(z.object({ id: rowId }), await params).id;
}
