import { posix } from 'node:path';
import { exists, readText } from '@/lib/content/files';

const IMPORTS = /(?:\bfrom |^import |\bimport\()'((?:\.|@\/)[^']*)'/gm;
const ENDINGS = ['.ts', '.tsx', '/index.ts', ''];

export function mainSource(stageFile: string): string {
  return `import './app/styles/tokens.css';
import './app/styles/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './components/takeaway/app';
import Stage from './${stageFile.replace('.tsx', '')}';
import chosen from './chosen';
import page from './page';

const isDark = matchMedia('(prefers-color-scheme: dark)').matches;
document.documentElement.dataset.theme = isDark ? 'dark' : 'light';

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App chosen={chosen} page={page} Stage={Stage} />
  </StrictMode>,
);
`;
}

/** The file of the repository that an import names. */
export function resolveFile(specifier: string, importer: string): string | undefined {
  const path = specifier.startsWith('@/')
    ? specifier.slice(2)
    : posix.join(posix.dirname(importer), specifier);
  return ENDINGS.map((ending) => path.replace(/\/$/, '') + ending).find(exists);
}

/** These files and all that they import, types included, with nothing left that needs Next. */
export function withImports(files: Record<string, string>): Record<string, string> {
  const all = new Map(Object.entries(files));
  for (const [file, text] of all) {
    for (const [, specifier] of text.matchAll(IMPORTS)) {
      const imported = resolveFile(specifier, file);
      if (imported && !all.has(imported)) all.set(imported, withoutNext(readText(imported)));
    }
  }
  return Object.fromEntries(all);
}

/** next-intl's hooks are those of use-intl, which needs no server. */
function withoutNext(text: string): string {
  return text.replace("'use client';\n\n", '').replaceAll("from 'next-intl'", "from 'use-intl'");
}
