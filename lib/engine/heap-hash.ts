import { fingerprint, hashText } from './hash';
import { encodeHeap, type HeapImage } from './heap';
import { findFlaw } from './plain-data';

const float = new Float64Array(1);
const floatWords = new Int32Array(float.buffer);

const mixWord = (hash: number, word: number): number => {
  const mixed = Math.imul(hash ^ word, 0x01000193);
  return mixed ^ (mixed >>> 15);
};

/** Adds a primitive to a hash. */
export function mixValue(hash: number, value: unknown): number {
  if (typeof value !== 'number') return mixWord(hash, hashText(String(value)));
  float[0] = value;
  return Number.isNaN(value)
    ? mixWord(hash, 1)
    : mixWord(mixWord(hash, floatWords[0]), floatWords[1]);
}

/** A function counts by its name and not by its code, so an edit of its body changes no hash. */
export function hashHeap({ root, nodes }: HeapImage): number {
  let hash = mixValue(0, root);
  for (const { kind, data, items, properties } of nodes) {
    if (data instanceof ArrayBuffer) {
      const words = new Int32Array(data, 0, data.byteLength >> 2);
      for (let index = 0; index < words.length; index++) hash = mixWord(hash, words[index]);
      hash = mixValue(hash, new Uint8Array(data, 4 * words.length));
    } else if (kind === 'anchor') {
      hash = mixValue(hash, typeof data === 'string' ? data.replace(/\w{8}(?=#|$)/, '') : kind);
    } else hash = mixValue(hash, data ?? kind);
    for (const slots of [items ?? [], properties]) {
      for (const slot of slots) hash = mixValue(hash, Array.isArray(slot) ? slot[0] + 0.5 : slot);
    }
  }
  return hash >>> 0;
}

/** Plain data has the fingerprint of its JSON, which share links of every release hold. */
export function fingerprintState(state: object): string {
  return fingerprint(findFlaw(state) ? hashHeap(encodeHeap(state)) : state);
}
