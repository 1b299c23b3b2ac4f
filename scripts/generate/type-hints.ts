import { listFilesDeep, readText } from '@/lib/content/files';
import { readDiagnosticMessages, readLibrary, readReactTypes } from '@/lib/hints/library';
import { LOCALES } from '@/lib/i18n/locales';
import { publishCached } from './cache';
import { publish } from './output';
import { bundle } from './worker';

/** Publishes the type worker and all that it downloads, and gives the worker's URL. */
export async function bundleTypeWorker(): Promise<string> {
  const messages: Record<string, string> = {};
  for (const locale of LOCALES.filter((locale) => locale !== 'en')) {
    messages[locale] = await publish(
      `optional-type-hints-${locale}.json`,
      readDiagnosticMessages(locale),
    );
  }
  const library = await publish('optional-type-hints-library.json', JSON.stringify(readLibrary()));
  const react = await publish('optional-type-hints-react.json', JSON.stringify(readReactTypes()));
  const URLS = JSON.stringify({ library, react, messages });
  // Minifying TypeScript takes over a second, which `npm run dev` would spend on each change.
  const inputs = [URLS, listFilesDeep('lib/hints').map(readText)];
  return publishCached('optional-type-hints.js', inputs, async () =>
    Buffer.from(await bundle('lib/hints/worker.ts', { URLS })),
  );
}
