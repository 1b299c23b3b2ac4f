// The type worker's entry point, bundled by scripts/generate/type-hints.ts.

import { fetchJson } from '../static-files';
import type { Request } from './protocol';
import { TypeService, usesReact } from './service';

/** Filled in by the bundler. `messages` has each language but TypeScript's own. */
declare const URLS: { library: string; react: string; messages: Record<string, string> };

const download = fetchJson<Record<string, string>>;

async function start(locale: string): Promise<TypeService> {
  const messagesUrl = URLS.messages[locale];
  const [library, messages] = await Promise.all([
    download(URLS.library),
    messagesUrl ? download(messagesUrl) : undefined,
  ]);
  return new TypeService(library, messages);
}

let starting: Promise<TypeService> | undefined;
let reactTypes: Promise<object> | undefined;

onmessage = async ({ data: { id, locale, name, args } }: MessageEvent<Request>) => {
  try {
    const service = await (starting ??= start(locale));
    if (usesReact(args[0])) {
      await (reactTypes ??= download(URLS.react).then((files) =>
        Object.assign(service.library, files),
      ));
    }
    postMessage({ id, answer: Reflect.apply(service[name], service, args) });
  } catch {
    // With no answer, the page ends this worker and later tries another.
    postMessage({ id });
  }
};
