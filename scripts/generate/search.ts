import { brotliCompressSync, constants } from 'node:zlib';
import type { CheckedLesson } from '@/lib/content/check';
import type { Locale } from '@/lib/i18n/locales';
import { buildIndex } from '@/lib/search/build';
import { FILE_LIST } from '@/lib/search/format';
import { passagesOf } from '@/lib/search/passages';
import { hashOf, write } from './output';

const QUICK = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

/** Gives what each file's URL begins with. They refer to one another, so they share one hash. */
export async function publishSearch(lessons: CheckedLesson[], locale: Locale): Promise<string> {
  const files = buildIndex(lessons.flatMap((lesson) => passagesOf(lesson, locale)));
  const hash = hashOf([...files.values()].map(hashOf).join());
  const prefix = `/generated/${hash}-optional-search-${locale}-`;
  files.set(FILE_LIST, JSON.stringify([...files.keys()].map((name) => prefix + name)));
  for (const [name, content] of files) {
    await write(`public${prefix}${name}`, content);
    // A query fetches several, and would wait for the server to compress each.
    await write(`public${prefix}${name}.br`, brotliCompressSync(content, QUICK));
  }
  return prefix;
}
