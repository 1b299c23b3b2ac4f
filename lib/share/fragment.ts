// The outside of a share link: `#share=<version>.<data>.<checksum>`. Nothing here unpacks it.

import { fingerprint } from '../engine/hash';

const VERSION = 1;
/** Every current browser opens an address this long. */
const MAX_FRAGMENT_LENGTH = 64_000;

export type LinkFault = 'cut' | 'damaged' | 'newer' | 'too-big' | 'elsewhere';

export class LinkError extends Error {
  constructor(readonly fault: LinkFault) {
    super(`This share link cannot be used: ${fault}.`);
  }
}

/** The checksum comes last and ends in a letter or digit, which no chat app takes for punctuation. */
export function wrap(data: string): string {
  const fragment = `share=${VERSION}.${data}.${fingerprint(data)}`;
  if (fragment.length > MAX_FRAGMENT_LENGTH) throw new LinkError('too-big');
  return fragment;
}

/** Gives a fragment's data, through the escapes, line breaks and full stops that messages add. */
export function unwrap(fragment: string): string {
  // Percent-encoding can triple its length.
  if (fragment.length > 3 * MAX_FRAGMENT_LENGTH) throw new LinkError('too-big');
  const clean = fragment
    .replace(/%(?:25)*([\da-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/[^!-~]|\\/g, '');

  const [, version, data, checksum] =
    /^#?share=(\d+)(?:\.([\w-]+)\.([\da-f]{8}))?/.exec(clean) ?? [];
  if (Number(version) > VERSION) throw new LinkError('newer');
  if (!checksum) throw new LinkError('cut');
  if (Number(version) !== VERSION || checksum !== fingerprint(data)) throw new LinkError('damaged');
  if (data.length > MAX_FRAGMENT_LENGTH) throw new LinkError('too-big');
  return data;
}

/**
 * Whether `text` is a whole fragment, without its `#`, exactly as the site writes one. It then holds
 * only letters, digits and `=._-`, so it is safe in an `href`. What it carries is still untrusted.
 */
export function isFragment(text: string): boolean {
  try {
    return wrap(unwrap(text)) === text;
  } catch {
    return false;
  }
}
