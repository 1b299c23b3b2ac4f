import { readFile } from 'node:fs/promises';
import { listFilesDeep, readText } from '@/lib/content/files';
import { hashOf, publish, write } from './output';

export const CACHE_FOLDER = '.next/cache/generated';

/** What any cached file may depend on, besides its own inputs. */
const TOOLS = hashOf(
  [...listFilesDeep('lib/engine'), ...listFilesDeep('scripts/generate'), 'package-lock.json']
    .filter((path) => /\.(ts|json)$/.test(path))
    .map(readText)
    .join(),
);

/** Makes a file only if its `inputs` have changed since the last build, and gives its URL. */
export async function publishCached(
  name: string,
  inputs: unknown,
  make: () => Promise<Uint8Array>,
): Promise<string> {
  const cached = `${CACHE_FOLDER}/${hashOf(JSON.stringify([TOOLS, inputs]))}-${name}`;
  const bytes = await readFile(cached).catch(make);
  await write(cached, bytes);
  return publish(name, bytes);
}
