import type { Text } from '@codemirror/state';
import type { Edits } from '@/lib/editing/edits';
import { TypeClient } from '@/lib/hints/client';
import { TYPE_WORKER } from '@/lib/hints/protocol';
import { questionAbout } from '@/lib/hints/question';

let shared: TypeClient | undefined;

/** One worker serves every editor on the page. */
function client(): TypeClient {
  const url = document.querySelector<HTMLMetaElement>(`meta[name="${TYPE_WORKER}"]`)!.content;
  return (shared ??= new TypeClient(url, document.documentElement.lang));
}

/** Asks the type service about one editor's text, in that editor's own offsets. */
export function createAdvisor(edits: Edits, listings: string[]) {
  const about = (doc: Text) => questionAbout(edits, listings, doc.toString());

  return {
    async check(doc: Text) {
      const { question, offset } = about(doc);
      const all = await client().ask('check', question);
      return (all ?? [])
        .map((advice) => ({ ...advice, from: advice.from - offset, to: advice.to - offset }))
        .filter(({ from, to }) => from >= 0 && to <= doc.length);
    },
    complete(doc: Text, at: number) {
      const { question, offset } = about(doc);
      return client().ask('complete', question, offset + at);
    },
    describeCompletion(doc: Text, at: number, name: string) {
      const { question, offset } = about(doc);
      return client().ask('describeCompletion', question, offset + at, name);
    },
    async describe(doc: Text, at: number) {
      const { question, offset } = about(doc);
      const found = await client().ask('describe', question, offset + at);
      return found && { ...found, from: found.from - offset, to: found.to - offset };
    },
  };
}

export type Advisor = ReturnType<typeof createAdvisor>;
