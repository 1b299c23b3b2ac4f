// The declarations that the type worker downloads, read at build time.

import { basename } from 'node:path';
import { listFilesDeep, readText } from '../content/files';

const TYPESCRIPT = 'node_modules/typescript/lib';

function read(folder: string, wanted: RegExp, rename = (path: string) => path) {
  const paths = listFilesDeep(folder).filter((path) => wanted.test(path.slice(folder.length + 1)));
  return Object.fromEntries(paths.map((path) => [rename(path), readText(path)]));
}

/** What any game's files refer to without being given it: the language, the canvas, the engine. */
export function readLibrary(): Record<string, string> {
  return {
    ...read(TYPESCRIPT, /^lib\.(es|dom|decorators)(?!.*full).*d\.ts$/, (path) => basename(path)),
    ...read('lib/engine', /^[\w-]+\.ts$/),
    ...read('node_modules/pure-rand', /^package\.json$|^lib\/esm\/.*\.d\.ts$/),
  };
}

export function readReactTypes(): Record<string, string> {
  return {
    ...read('node_modules/@types/react', /^(index|global|jsx-runtime)\.d\.ts$/),
    ...read('node_modules/csstype', /^index\.d\.ts$/),
  };
}

/** TypeScript's own translation of its messages, as JSON. */
export function readDiagnosticMessages(locale: string): string {
  return readText(`${TYPESCRIPT}/${locale}/diagnosticMessages.generated.json`);
}
