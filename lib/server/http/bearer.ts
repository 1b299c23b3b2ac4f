import { Refusal } from './refusal';

export function unauthorised(code: string, message: string): Refusal {
  return new Refusal(401, code, message, { 'WWW-Authenticate': 'Bearer' });
}

/** The secret in the `Authorization` header. `name` says which secret a refusal asks for. */
export function readBearer({ headers }: Request, name: string): string {
  const [, bytes] = /^bearer +(.+)$/i.exec(headers.get('authorization') ?? '') ?? [];
  if (!bytes) throw unauthorised('unauthorised', `Send "Authorization: Bearer <${name}>".`);
  // A header is read a byte at a time, and a secret may have accents.
  return Buffer.from(bytes, 'latin1').toString();
}
