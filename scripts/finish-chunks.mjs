// Readies the built scripts and style sheets for scripts/server/built-files.mjs to send.

import { readdir, readFile, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';

const FOLDER = '.next/static/chunks';
/** Chromium then compiles a script as it arrives, and not on the page's thread at each first call. */
const COMPILE_AHEAD = '//# allFunctionsCalledOnLoad\n';

const waiting = (await readdir(FOLDER)).filter((name) => /\.(js|css)$/.test(name));

async function work() {
  for (let name = waiting.pop(); name; name = waiting.pop()) {
    const path = `${FOLDER}/${name}`;
    const text = (name.endsWith('.js') ? COMPILE_AHEAD : '') + (await readFile(path, 'utf8'));
    await writeFile(path, text);
    // Brotli's densest form is too slow to make for each request.
    await writeFile(`${path}.br`, await promisify(brotliCompress)(text));
  }
}

await Promise.all(Array.from({ length: availableParallelism() }, work));
