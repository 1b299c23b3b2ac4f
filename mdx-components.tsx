import type { MDXComponents } from 'mdx/types';

/** Next requires this file. A lesson's components depend on its game, so its page passes them in. */
export function useMDXComponents(): MDXComponents {
  return {};
}
