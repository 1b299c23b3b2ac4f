import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const FOLDER = 'bench/peers/empty-next';

/** Builds an empty MDX page with the site's own Next, and gives its JavaScript in kB of gzip. */
export function weighEmptyPage(): number {
  execFileSync(process.execPath, ['node_modules/next/dist/bin/next', 'build', FOLDER]);
  const html = readFileSync(`${FOLDER}/.next/server/app/index.html`, 'utf8');
  // A script marked noModule is for old browsers alone.
  const scripts = [...html.matchAll(/<script src="\/_next\/([^"]+)"(?![^>]*noModule)/g)];
  const sizes = scripts.map(([, path]) => gzipSync(readFileSync(`${FOLDER}/.next/${path}`)).length);
  rmSync(`${FOLDER}/.next`, { recursive: true });
  return sizes.reduce((sum, size) => sum + size) / 1000;
}
