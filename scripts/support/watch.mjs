import { execFile } from 'node:child_process';
import { readdirSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TSX } from './run.mjs';

/** A lesson can list a file from any of these. */
const FOLDERS = ['content', 'games', 'components', 'lib'];
const IGNORED = /generated\.json$|\.test\.tsx?$|~$|^\./;
const SETTLE_MS = 40;

/**
 * Next follows only what a page imports, and a page reads its listings from disk. So each page
 * imports this file, and renders again when it changes.
 * @param {string} faults
 */
function refreshPages(faults) {
  writeFileSync('generated/changes.json', JSON.stringify({ at: Date.now(), faults }));
}

/** After each change, refreshes the open pages at once, then checks and generates again. */
export function watchLessons() {
  let faults = '';
  let running = false;
  let stale = false;
  /** @type {NodeJS.Timeout | undefined} */
  let timer;

  function regenerate() {
    stale = running;
    if (running) return;
    running = true;
    // In a new process, because this one could not import a changed game again.
    execFile(process.execPath, [TSX, 'scripts/generate.ts', '--watched'], (error, _, errors) => {
      running = false;
      if (stale) return regenerate();
      const found = error ? errors.trim() : '';
      if (found) console.error(found);
      if (found !== faults) refreshPages((faults = found));
    });
  }

  watchFolders(() => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      refreshPages((faults = ''));
      regenerate();
    }, SETTLE_MS);
  });
}

/**
 * Node's own recursive watch loses a file on Linux once an editor has saved it by renaming.
 * @param {() => void} onChange
 */
function watchFolders(onChange) {
  /** @type {Map<string, import('node:fs').FSWatcher>} */
  const watchers = new Map();

  /** @param {string} folder */
  function follow(folder) {
    watchers.get(folder)?.close();
    try {
      const inner = readdirSync(folder, { withFileTypes: true }).filter((one) => one.isDirectory());
      const watcher = watch(folder, (event, name) => {
        if (!name || IGNORED.test(name)) return;
        if (event === 'rename') follow(join(folder, name));
        onChange();
      });
      watchers.set(folder, watcher.on('error', onChange));
      for (const { name } of inner) follow(join(folder, name));
    } catch (error) {
      const { code = '' } = /** @type {NodeJS.ErrnoException} */ (error);
      if (!['ENOENT', 'ENOTDIR'].includes(code)) throw error;
    }
  }

  FOLDERS.forEach(follow);
}
