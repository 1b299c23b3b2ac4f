// A downloaded project's files outside src/.

import { readText } from '@/lib/content/files';

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** Exactly the versions that the site was built with. */
function installed(...names: string[]): Record<string, string> {
  const versionOf = (name: string) =>
    JSON.parse(readText(`node_modules/${name}/package.json`)).version;
  return Object.fromEntries(names.map((name) => [name, versionOf(name)]));
}

const VITE_CONFIG = `import { defineConfig } from 'vite';

export default defineConfig({
  // The built game then works from any folder of a site.
  base: './',
  resolve: { tsconfigPaths: true },
});
`;

const COMPILER_OPTIONS = {
  target: 'ES2023',
  lib: ['dom', 'dom.iterable', 'esnext'],
  module: 'esnext',
  moduleResolution: 'bundler',
  jsx: 'react-jsx',
  types: ['vite/client'],
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  paths: { '@/*': ['./src/*'] },
};

export function formatPackage(name: string, ...extraPackages: string[]): string {
  return json({
    name,
    private: true,
    type: 'module',
    scripts: { dev: 'vite', build: 'vite build', types: 'tsc' },
    dependencies: installed('pure-rand', 'react', 'react-dom', 'use-intl', ...extraPackages),
    devDependencies: installed('@types/react', '@types/react-dom', 'typescript', 'vite'),
  });
}

export function rootFiles(name: string): Record<string, string> {
  return {
    'package.json': formatPackage(name),
    'tsconfig.json': json({ compilerOptions: COMPILER_OPTIONS, include: ['src'] }),
    'vite.config.ts': VITE_CONFIG,
    '.gitignore': 'node_modules/\ndist/\n',
    LICENSE: readText('LICENSE'),
  };
}
