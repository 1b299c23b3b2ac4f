import { build } from 'esbuild';
import { expect, test } from 'vitest';

test.each(['start', 'boucle', 'test', 'dev', 'build', 'bench', 'e2e', 'new-lesson'])(
  'in a fresh clone, scripts/%s.mjs loads without a package',
  async (name) => {
    const entry = `scripts/${name}.mjs`;
    const { metafile } = await build({
      entryPoints: [entry],
      bundle: true,
      packages: 'external',
      platform: 'node',
      format: 'esm',
      metafile: true,
      write: false,
    });
    const loaded = new Set([entry]);
    for (const file of loaded) {
      for (const { kind, path } of metafile.inputs[file]?.imports ?? []) {
        if (kind === 'import-statement') loaded.add(path);
      }
    }
    expect([...loaded].filter((path) => !/^(node:|scripts\/|lib\/)/.test(path))).toEqual([]);
  },
);
