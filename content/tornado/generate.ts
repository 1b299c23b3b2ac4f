// What scripts/generate.ts makes for this lesson: the dust's shader, and its worker.

import { build } from 'esbuild';
import typegpu from 'unplugin-typegpu/esbuild';
import { readText } from '@/lib/content/files';
import { bundleWorker } from '@/scripts/generate/worker';

const FOLDER = 'content/tornado/dust';

function readWgsl(name: string): string {
  const text = readText(`${FOLDER}/shader/${name}.wgsl`);
  return text.replaceAll(/^\/\/.*\n/gm, '');
}

export async function generateShader(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [`${FOLDER}/shader/resolve.ts`],
    plugins: [typegpu({})],
    bundle: true,
    format: 'esm',
    write: false,
  });
  const bundle = Buffer.from(outputFiles[0].contents).toString('base64');
  const { resolveShader } = await import(`data:text/javascript;base64,${bundle}`);
  return resolveShader(readWgsl('dust')) + readWgsl('trigonometry');
}

export default async function generate() {
  return {
    shader: await generateShader(),
    workerUrl: await bundleWorker(`${FOLDER}/worker.ts`, 'dust.js'),
  };
}
