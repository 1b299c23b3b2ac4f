import { posix } from 'node:path';
import { readText } from './files';

const DECLARES_A_TYPE = /^(export )?(interface|type) /m;

/**
 * An overlay may widen the game's types above its first region, as with a state that has one more
 * field. This gives that text, with imports that hold in any file.
 */
export function ownTypes(file: string): { types?: string } {
  const [head] = readText(file).split('// #region');
  if (!DECLARES_A_TYPE.test(head)) return {};
  const fromRoot = (path: string) => `@/${posix.join(posix.dirname(file), path)}`;
  return { types: head.replace(/(?<=from ')\.[^']*/g, fromRoot) };
}
