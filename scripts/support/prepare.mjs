import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NEXT, run, TSX } from './run.mjs';

const SOURCES = [
  ...['app', 'components', 'content', 'games', 'lib', 'public', 'scripts/generate'],
  ...['mdx-components.tsx', 'next.config.mjs', 'package-lock.json', 'proxy.ts'],
  ...['instrumentation.ts', 'scripts/generate.ts', 'tsconfig.json'],
];
const NOT_BUILT =
  /\.test\.tsx?$|^app.\[locale\].lessons|^public.(generated|service-worker)|generated\.json$/;

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  if (NOT_BUILT.test(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}

/**
 * Does `work`, unless the stamp shows that it was last done on the very same `inputs`.
 * @param {string} stamp
 * @param {string[]} inputs
 * @param {() => void} work
 */
function whenChanged(stamp, inputs, work) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesUnder).sort())
    hash.update(file).update(readFileSync(file));
  const fingerprint = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return;
  rmSync(stamp, { force: true });
  work();
  writeFileSync(stamp, fingerprint);
}

export function install(folder = '.') {
  const stamp = join(folder, 'node_modules', '.installed');
  whenChanged(stamp, [join(folder, 'package-lock.json')], () => {
    console.log('Installing packages…');
    // The build needs the development packages too, even under NODE_ENV=production.
    run('npm', ['install', '--include=dev', '--no-save', '--ignore-scripts'], { cwd: folder });
  });
}

export function generate() {
  run('node', [TSX, 'scripts/generate.ts']);
}

export function build() {
  const stamp = '.next/built-from';
  if (!existsSync('public/generated')) rmSync(stamp, { force: true });
  whenChanged(stamp, SOURCES, () => {
    console.log('Building the site…');
    generate();
    run('node', [NEXT, 'build']);
    run('node', ['scripts/finish-chunks.mjs']);
  });
}
