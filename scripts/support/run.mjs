// These scripts run before anything is installed, so they use Node's own modules only.

import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('../..', import.meta.url)));
process.env.NEXT_TELEMETRY_DISABLED = '1';

export const NEXT = 'node_modules/next/dist/bin/next';
export const PLAYWRIGHT = 'node_modules/@playwright/test/cli.js';
export const TSX = 'node_modules/tsx/dist/cli.mjs';

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function succeeds(command, args, options) {
  // On Windows, npm is a batch file.
  const shell = command === 'npm' && process.platform === 'win32';
  const program = command === 'node' ? process.execPath : command;
  return spawnSync(program, args, { stdio: 'inherit', shell, ...options }).status === 0;
}

/**
 * Ends this process if the command fails.
 * @type {(...parameters: Parameters<typeof succeeds>) => void}
 */
export function run(command, args, options) {
  if (!succeeds(command, args, options)) process.exit(1);
}

/** The flags that tell Next where to listen. */
export function addressFlags() {
  return ['--hostname', process.env.HOST || '127.0.0.1', '--port', process.env.PORT || '3000'];
}
