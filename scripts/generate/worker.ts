import { build } from 'esbuild';
import { publish } from './output';

/** One classic script, because an opaque origin can load neither modules nor further files. */
export async function bundle(entry: string, define?: Record<string, string>): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    write: false,
    define,
  });
  return outputFiles[0].text;
}

export async function bundleWorker(
  entry = 'lib/worker/main.ts',
  name = 'worker.js',
): Promise<string> {
  return publish(name, await bundle(entry));
}
