// A project in a temporary folder, with lessons as `npm run new-lesson` makes them.

import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { write } from '../generate/output';
import { lessonFiles } from './create';

const SHARED = ['lib', 'scripts', 'node_modules', '.prettierrc.json', '.prettierignore'];

/** Moves into a new project for the rest of the test. */
export async function enterProject(...slugs: string[]): Promise<void> {
  const home = process.cwd();
  const root = fs.mkdtempSync(join(tmpdir(), 'boucle-project-'));
  for (const name of SHARED) fs.symlinkSync(join(home, name), join(root, name));
  fs.mkdirSync(join(root, 'content'));
  process.chdir(root);
  onTestFinished(() => {
    process.chdir(home);
    fs.rmSync(root, { recursive: true });
  });
  for (const [index, slug] of slugs.entries()) {
    for (const [path, text] of lessonFiles(slug, index + 1)) await write(path, text);
  }
}

/** Replaces some of a file's text, and gives the line on which the new text ends. */
export function edit(file: string, old: string | RegExp, text: string): number {
  const before = fs.readFileSync(file, 'utf8');
  const at = typeof old === 'string' ? before.indexOf(old) : before.search(old);
  if (at < 0) throw new Error(`${file} has no ${old}`);
  fs.writeFileSync(
    file,
    before.replace(old, () => text),
  );
  return (before.slice(0, at) + text).split('\n').length;
}
