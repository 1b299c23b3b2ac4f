import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch } from '../../scripts/support/launch.mjs';
import { SETTINGS } from './settings';

export interface Instance {
  url: string;
  /** Ends the process at once, with no chance to tidy up. */
  kill(): Promise<void>;
}

/**
 * Starts the site that is built in `cwd`, in a process of its own and on a free port. Unless
 * `settings` name a database, it has an empty one that ends with it.
 */
export async function startInstance(
  settings: Record<string, string> = {},
  cwd = '.',
): Promise<Instance> {
  const scratch = mkdtempSync(join(tmpdir(), 'boucle-data-'));
  const env = { ...process.env, ...SETTINGS, PORT: '0', DATA_DIR: scratch, ...settings };
  const { url, stop } = await launch(process.execPath, ['scripts/start.mjs'], { cwd, env });
  return {
    url,
    async kill() {
      await stop('SIGKILL');
      rmSync(scratch, { recursive: true, force: true });
    },
  };
}

/** Posts JSON as a script would. `address` counts only where TRUST_PROXY is set. */
export function post(url: string, body: object, address = '192.0.2.1'): Promise<Response> {
  const headers = { 'x-forwarded-for': address };
  return fetch(url, { method: 'POST', body: JSON.stringify(body), headers });
}

/** The nth of 65,536 addresses, all in a range that is reserved for tests. */
export const nthAddress = (n: number): string => `198.18.${(n >> 8) & 255}.${n & 255}`;
