import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

export const ASSET_FOLDER = 'public/generated';

/** The files that this run made or kept, and their folders. */
const current = new Set<string>();

function keep(path: string): void {
  for (let part = path; part !== dirname(part); part = dirname(part)) current.add(part);
}

/** Leaves a file alone if it is already right, so that `next dev` reloads only what changed. */
export async function write(path: string, content: string | Uint8Array): Promise<void> {
  keep(path);
  const before = await readFile(path).catch(() => null);
  if (before?.equals(Buffer.from(content))) return;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content);
}

export function hashOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 10);
}

/** Publishes a file under a name that changes with its content, and gives its URL. */
export async function publish(name: string, content: string | Uint8Array): Promise<string> {
  const url = `/generated/${hashOf(content)}-${name}`;
  await write(`public${url}`, content);
  return url;
}

/** Removes from `folder` what earlier runs left there. */
export async function removeStale(folder: string): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
    const path = `${folder}/${entry.name}`;
    if (!current.has(path)) await rm(path, { recursive: true, force: true });
    else if (entry.isDirectory()) await removeStale(path);
  }
}
