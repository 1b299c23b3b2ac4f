// The least that a Next site with one MDX page can be. It is the baseline for a lesson's weight.

import { resolve } from 'node:path';
import createMDX from '@next/mdx';

export default createMDX()({
  pageExtensions: ['jsx', 'mdx'],
  turbopack: { root: resolve(import.meta.dirname, '../../..') },
});
