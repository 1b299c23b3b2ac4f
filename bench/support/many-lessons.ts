import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { readLessons } from '@/lib/content/lessons';
import { DEFAULT_LOCALE, LOCALES } from '@/lib/i18n/locales';
import { lessonFiles } from '@/scripts/new-lesson/create';
import { proseWriter, rareWord } from './invented-prose';

const NOT_COPIED = /^(\.git|\.next|\.data|node_modules|bench|test-results)$/;
const TOPICS = 60;

export const generatedSlug = (index: number): string => `generated-${index}`;

/** A temporary copy of the project, with lessons added until there are `count`. */
export function copyWithLessons(count: number): string {
  const root = fs.mkdtempSync(join(tmpdir(), 'boucle-lessons-'));
  for (const name of fs.readdirSync('.').filter((name) => !NOT_COPIED.test(name))) {
    fs.cpSync(name, join(root, name), { recursive: true });
  }
  linkFolder('node_modules', join(root, 'node_modules'));

  const real = readLessons(DEFAULT_LOCALE);
  const writers = new Map(LOCALES.map((locale) => [`${locale}.mdx`, proseWriter(locale)]));
  for (let index = 1; index <= count - real.length; index++) {
    const number = real[real.length - 1].number + index;
    for (const [path, text] of lessonFiles(generatedSlug(index), number)) {
      const prose = writers.get(path.split('/').at(-1)!)?.();
      fs.mkdirSync(dirname(join(root, path)), { recursive: true });
      fs.writeFileSync(join(root, path), prose ? vary(text, index) + prose : text);
    }
  }
  return root;
}

/** Real lessons differ in all that a card shows, and a catalogue of twins would compress too well. */
function vary(text: string, index: number): string {
  const words = (count: number, from: number) =>
    Array.from({ length: count }, (_, at) => rareWord(from + at * index)).join(' ');
  return text
    .replace(/^title: .*/m, `title: ${words(2, index)}`)
    .replace(/^summary: .*/m, `$& ${words(4, 3 * index)}.`)
    .replace(/^difficulty: .*/m, `difficulty: ${1 + (index % 3)}`)
    .replace(/^tags: .*/m, `tags: [Canvas, ${rareWord(index % TOPICS)}]`);
}

/** Turbopack refuses a symbolic link that leaves the project, so this makes hard ones. */
function linkFolder(from: string, to: string): void {
  fs.mkdirSync(to);
  for (const entry of fs.readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory()) linkFolder(source, target);
    else if (entry.isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(source), target);
    else if (fs.statSync(source).dev === fs.statSync(to).dev) fs.linkSync(source, target);
    else fs.copyFileSync(source, target);
  }
}

/** Builds from nothing. The processor's time counts every process that the build starts. */
export function timeBuild(root: string): { wallSeconds: number; cpuSeconds: number } {
  const startMs = performance.now();
  const script = '"$0" scripts/build.mjs > /dev/null && times';
  const times = execFileSync('sh', ['-c', script, process.execPath], {
    cwd: root,
    encoding: 'utf8',
  });
  const parts = [...times.matchAll(/(\d+)m([\d.]+)s/g)];
  return {
    wallSeconds: (performance.now() - startMs) / 1000,
    cpuSeconds: parts.reduce((sum, [, minutes, seconds]) => sum + 60 * +minutes + +seconds, 0),
  };
}
