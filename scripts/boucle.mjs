#!/usr/bin/env node

import { existsSync, readFileSync } from 'node:fs';
import { HELP, readCommandLine } from './server/command-line.mjs';
import { findDataFolder, prepareDataFolder } from './server/data-folder.mjs';
import { explaining, Refusal } from './server/refusal.mjs';
import { serve } from './server/serve.mjs';
import { readAddress } from './server/settings.mjs';

/** @param {string} path */
const own = (path) => new URL(`../${path}`, import.meta.url);

// npm never packs the lock. A package comes built, and a checkout builds itself.
const isCheckout = existsSync(own('package-lock.json'));

await explaining(async () => {
  const { flags, command } = readCommandLine(process.argv.slice(2));
  if (flags.help) return console.log(HELP);
  if (flags.version)
    return console.log(JSON.parse(readFileSync(own('package.json'), 'utf8')).version);

  if (!isCheckout && !existsSync(own('generated/database.mjs'))) {
    throw new Refusal('this package was not built. Pack or install it without --ignore-scripts.');
  }

  // Paths are settled here, because all that follows works from the package's own folder.
  const dataFolder = findDataFolder(flags['data-dir']);
  Object.assign(process.env, { DATA_DIR: dataFolder, INIT_CWD: process.cwd() });

  if (command.length > 0) {
    const { run } = await import('./support/run.mjs');
    return run('node', [`${isCheckout ? 'scripts' : 'generated'}/database.mjs`, ...command]);
  }

  const address = readAddress(flags);
  prepareDataFolder(dataFolder);
  if (isCheckout) {
    const { build, install } = await import('./support/prepare.mjs');
    install();
    build();
  }
  await serve(address);
});
