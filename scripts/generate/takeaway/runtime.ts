import { relative } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { CLOCK_FILE } from '@/lib/runtime/sources';
import { ORDERED, type Runtime } from '@/lib/takeaway/kit';
import { publish } from '../output';
import { mainSource, resolveFile } from './sources';

export const isEditable = (file: string): boolean =>
  file.startsWith('games/') || file === CLOCK_FILE;

/** Leaves out the files that a reader can change. The script asks the HTML file for them. */
const leaveOutEditable: Plugin = {
  name: 'leave-out-editable',
  setup(esbuild) {
    esbuild.onResolve({ filter: /^(\.|@\/)/ }, ({ path, importer }) => {
      if (importer.includes('node_modules')) return;
      const ordered = ORDERED.find((name) => path === `./${name}` && importer === '<stdin>');
      const file = ordered ?? resolveFile(path, relative('.', importer).replaceAll('\\', '/'));
      return file && (ordered || isEditable(file))
        ? { path: file, namespace: 'editable' }
        : undefined;
    });
    esbuild.onLoad({ filter: /./, namespace: 'editable' }, ({ path }) => ({
      contents: ORDERED.includes(path)
        ? `export { ${path} as default } from './lib/takeaway/modules';`
        : `module.exports = require('./lib/takeaway/modules').loadModule('${path}');`,
      resolveDir: '.',
    }));
  },
};

async function bundle(stageFile: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents: mainSource(stageFile), loader: 'tsx', resolveDir: '.' },
    tsconfig: 'tsconfig.json',
    jsx: 'automatic',
    alias: { 'next-intl': 'use-intl' },
    plugins: [leaveOutEditable],
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    outdir: 'unwritten',
    write: false,
  });
  const [script, css] = ['.js', '.css'].map(
    (ending) => outputFiles.find(({ path }) => path.endsWith(ending))!.text,
  );
  // esbuild makes a container's name private to its file, so each query takes the nearest container.
  const style = css.replace(/@container [\w-]+ /g, '@container ');
  return publish('runtime.json', JSON.stringify({ script, style } satisfies Runtime));
}

const published = new Map<string, Promise<string>>();

/** Gives the URL of the script and styles of an HTML file with this stage. */
export function publishRuntime(stageFile: string): Promise<string> {
  if (!published.has(stageFile)) published.set(stageFile, bundle(stageFile));
  return published.get(stageFile)!;
}
