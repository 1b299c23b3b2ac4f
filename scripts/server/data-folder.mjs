import { accessSync, constants, existsSync, mkdirSync, mkdtempSync, rmdirSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { codeOf, Refusal } from './refusal.mjs';

const ADVICE = 'Choose another with --data-dir or DATA_DIR.';

/**
 * The full path of the data folder, as seen from where the command was typed.
 * @param {string} [flag]
 */
export function findDataFolder(flag) {
  return resolve((flag ?? process.env.DATA_DIR)?.trim() || 'data');
}

/**
 * Makes sure that comments and scores can be kept, before anyone posts one.
 * @param {string} folder
 */
export function prepareDataFolder(folder) {
  if (process.env.DATABASE_URL?.trim()) return;
  if (folder.split(sep).includes('node_modules')) {
    throw new Refusal(`the data folder ${folder} would be erased by the next install. ${ADVICE}`);
  }
  try {
    make(folder);
    rmdirSync(mkdtempSync(join(folder, '.probe-')));
    const database = join(folder, 'boucle.db');
    if (existsSync(database)) accessSync(database, constants.R_OK | constants.W_OK);
  } catch (error) {
    throw new Refusal(`cannot write to the data folder ${folder} (${codeOf(error)}). ${ADVICE}`);
  }
}

/**
 * Not Node's `recursive`, which can retry for ever where a file system refuses with ENOENT.
 * @param {string} folder
 */
function make(folder) {
  if (!existsSync(dirname(folder)) && dirname(folder) !== folder) make(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    if (!existsSync(folder)) throw error;
  }
}
