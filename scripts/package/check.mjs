// Installs the last commit outside the checkout, from a tarball and from a git URL, and uses it.

import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { npm, tryInstalled } from './try-installed.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'boucle-package-'));
const clone = join(scratch, 'clone');

/** @type {Record<string, () => string>} */
const SOURCES = {
  git: () => `git+${pathToFileURL(clone)}`,
  tarball() {
    const [{ filename, size }] = JSON.parse(
      npm(clone, 'pack', '--json', '--pack-destination', scratch),
    );
    console.log(`Packed ${(size / 1e6).toFixed(1)} MB.`);
    // The package must not lean on the folder that it was built in.
    rmSync(clone, { recursive: true });
    return join(scratch, filename);
  },
};

const asked = process.argv.slice(2);
try {
  if (asked.some((way) => !(way in SOURCES))) throw new Error('Usage: [git] [tarball]');
  const checkout = fileURLToPath(new URL('../..', import.meta.url));
  execFileSync('git', ['clone', '--quiet', checkout, clone]);
  for (const [way, source] of Object.entries(SOURCES)) {
    if (asked.length > 0 && !asked.includes(way)) continue;
    console.log(`Installing by ${way}…`);
    const project = join(scratch, `by ${way}`);
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "private": true }');
    npm(project, 'install', source());
    await tryInstalled(project);
    console.log(
      `Installed by ${way}, it serves lessons, comments and tickets, and restores a backup.`,
    );
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
