import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

// Pages are rendered at build time, so the bundler need not trace what these paths can reach.
const absolute = (path: string): string => join(/* turbopackIgnore: true */ process.cwd(), path);

/** A project file's text, the same whether or not it was saved with a BOM or Windows line ends. */
export function readText(path: string): string {
  return new TextDecoder().decode(readFileSync(absolute(path))).replaceAll('\r\n', '\n');
}

export function exists(path: string): boolean {
  return existsSync(absolute(path));
}

export function isFile(path: string): boolean {
  return exists(path) && statSync(absolute(path)).isFile();
}

export function listFolders(path: string): string[] {
  const entries = readdirSync(absolute(path), { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
}

export function listFilesDeep(path: string): string[] {
  const names = readdirSync(absolute(path), { recursive: true, encoding: 'utf8' });
  return names.map((name) => `${path}/${name.replaceAll('\\', '/')}`).sort();
}
