// Builds the site before npm packs it. npm runs this as `prepack` for a tarball, but only as
// `prepare` for a git URL, and it also runs `prepare` after every install in a checkout.

import { realpathSync } from 'node:fs';
import { plainExternals } from './package/externals.mjs';
import { run } from './support/run.mjs';

const { npm_lifecycle_event: event, npm_config_local_prefix: project = '.' } = process.env;
const isForAnotherProject = realpathSync(project) !== realpathSync('.');

if (event !== 'prepare' || isForAnotherProject) {
  // The install that the build may need is not the one that the user's flags were meant for.
  const theirs = /^npm_config_(global|location|prefix|local_prefix|dry_run|omit|json)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([key]) => !theirs.test(key)));
  // Scripts read the tarball's name from standard output, so the build talks on standard error.
  run('node', ['scripts/build.mjs'], {
    env: /** @type {NodeJS.ProcessEnv} */ (env),
    stdio: ['ignore', 2, 2],
  });
  plainExternals('.');

  const { build } = await import('esbuild');
  await build({
    entryPoints: ['scripts/database.ts'],
    outfile: 'generated/database.mjs',
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
  });
}
