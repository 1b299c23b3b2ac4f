import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { LinkError } from './fragment';

export const MAX_UNPACKED_BYTES = 2_000_000;
/** A byte inflates to at most 1,032, so the cap is never overshot by more than 270 kB. */
const BYTES_PER_PUSH = 256;

/** JSON, deflated, in base64url. */
export function pack(value: unknown): string {
  const json = strToU8(JSON.stringify(value));
  if (json.length > MAX_UNPACKED_BYTES) throw new LinkError('too-big');
  const base64 = btoa(strFromU8(deflateSync(json, { level: 9 }), true));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function unpack(data: string): unknown {
  const decoder = new TextDecoder();
  let json = '';
  let size = 0;
  const inflate = new Inflate((bytes, final) => {
    size += bytes.length;
    if (size > MAX_UNPACKED_BYTES) throw new LinkError('too-big');
    json += decoder.decode(bytes, { stream: !final });
  });

  try {
    const packed = strToU8(atob(data.replaceAll('-', '+').replaceAll('_', '/')), true);
    for (let from = 0; from < packed.length; from += BYTES_PER_PUSH) {
      const to = from + BYTES_PER_PUSH;
      inflate.push(packed.subarray(from, to), to >= packed.length);
    }
    return JSON.parse(json);
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError('damaged');
  }
}
