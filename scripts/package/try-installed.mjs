import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { launch } from '../support/launch.mjs';

// A user's shell has neither npm's variables nor this machine's own settings for the site.
const INHERITED = /^(npm_(?!config_(registry|cache|userconfig)$)|DATA|PORT$|HOST$|SITE_URL$)/;
const env = /** @type {NodeJS.ProcessEnv} */ (
  Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name)))
);
const SERVE = ['--no-install', 'boucle', '--port', '0', '--host', '127.0.0.1'];

/** @type {(cwd: string, ...args: string[]) => string} */
export const npm = (cwd, ...args) =>
  execFileSync('npm', args, { cwd, env, encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 28 });

/**
 * Runs `npx boucle` while `visit` lasts, then ends npx alone, as a process manager would.
 * @param {string} cwd
 * @param {string[]} flags
 * @param {(site: string) => Promise<void>} visit
 */
async function serving(cwd, flags, visit) {
  const { url, stop } = await launch('npx', [...SERVE, ...flags], { cwd, env });
  try {
    await visit(url);
  } finally {
    assert.equal(await stop(), '');
  }
}

/** @type {(url: string, json?: object) => Promise<Response>} */
async function ask(url, json) {
  const post = { method: 'POST', headers: { 'content-type': 'application/json' } };
  const response = await fetch(url, json && { ...post, body: JSON.stringify(json) });
  assert.ok(response.ok, `${url} answered ${response.status}`);
  return response;
}

/** @param {string} site */
async function readEverything(site) {
  /** @type {string[]} */
  const slugs = await (await ask(`${site}/lessons.json`)).json();
  assert.ok(slugs.includes('snake'));
  const lessons = slugs.flatMap((slug) => [`/en/lessons/${slug}`, `/fr/lessons/${slug}`]);
  const files = new Set(['/service-worker.js', '/sandbox.html', '/api/health']);
  for (const path of ['/', '/fr', ...lessons]) {
    const page = await (await ask(site + path)).text();
    const named = page.match(/\/(_next\/static|generated)\/[\w./-]+\.\w+(?![\w.]|"\]\))/g);
    for (const file of named ?? assert.fail(`${path} names no file.`)) files.add(file);
  }
  for (const file of files) await (await ask(site + file)).arrayBuffer();
  assert.equal((await fetch(`${site}/en/lessons/none`)).status, 404);
}

/**
 * Does what a host would with the package that is installed in `project`.
 * @param {string} project
 */
export async function tryInstalled(project) {
  const installedAt = Date.now();
  /** @param {string[]} args */
  const boucle = (...args) => npm(project, 'exec', '--no', '--', 'boucle', ...args);
  const comment = { lesson: 'snake', name: 'Zoé', body: 'Posted to an installed package.' };
  assert.match(boucle('--help'), /--data-dir/);

  await serving(project, [], async (site) => {
    await readEverything(site);
    await ask(`${site}/api/comments`, comment);
    assert.ok((await (await ask(`${site}/api/runs`, { game: 'snake' })).json()).ticket);
  });
  assert.ok(existsSync(join(project, 'data', 'boucle.db')));

  boucle('backup', 'saved.jsonl');
  boucle('restore', 'saved.jsonl', '--data-dir', 'second/données');
  await serving(project, ['--data-dir', 'second/données'], async (site) => {
    const { comments } = await (await ask(`${site}/api/comments?lesson=snake`)).json();
    assert.equal(comments[0].body, comment.body);
  });

  const home = join(project, 'node_modules', 'boucle');
  const written = readdirSync(home, { recursive: true, encoding: 'utf8' }).filter(
    (name) => statSync(join(home, name)).mtimeMs > installedAt,
  );
  assert.deepEqual(written, []);
}
