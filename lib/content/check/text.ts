import { posix } from 'node:path';
import { Fault } from '../fault';
import { isFile } from '../files';
import type { Part } from '../outline';
import { checkElement } from './components';
import type { LoadedGame } from './game';
import { anchorOf, checkImage } from './links';

const IMPORT_ENDINGS = ['', '.ts', '.tsx', '.js', '.jsx', '/index.ts', '/index.tsx'];

/** What is wrong in one MDX file, but for its links, which need the other lessons. */
export function checkText(file: string, outline: Part[], game: LoadedGame): Fault[] {
  const ownNames = outline.flatMap((part) => (part.kind === 'name' ? part.name : []));
  const anchorLines = new Map<string, number>();

  function checkAnchor(part: Part): string | undefined {
    const anchor = anchorOf(part);
    if (!anchor) return;
    const earlier = anchorLines.get(anchor);
    if (!earlier) return void anchorLines.set(anchor, part.line);
    const advice = part.kind === 'heading' ? '' : ' To show a listing twice, add "again".';
    return `the id "${anchor}" is already used on line ${earlier}.${advice}`;
  }

  function checkPart(part: Part): string | undefined {
    if (part.kind === 'heading') return checkHeading(part);
    if (part.kind === 'element') return checkElement(part, game, ownNames, file);
    if (part.kind === 'image') return checkImage(part.url);
    if (part.kind === 'import') return checkImport(part.from, file);
  }

  return outline.flatMap((part) => {
    const cause = checkPart(part) ?? checkAnchor(part);
    return cause ? new Fault(file, part.line, cause) : [];
  });
}

function checkHeading({ depth, id, isPlain }: Part & { kind: 'heading' }): string | undefined {
  if (depth === 1) return 'the title comes from the front matter. Begin a section with ##.';
  if (depth > 3) return;
  if (!id) return 'end the heading with an id, such as [#intro].';
  if (!isPlain) return 'a heading is plain text, with no code, emphasis or link.';
}

function checkImport(specifier: string, file: string): string | undefined {
  if (!/^(\.|@\/)/.test(specifier)) return;
  const path = specifier.startsWith('@/') ? specifier.slice(2) : posix.join(file, '..', specifier);
  // A lesson's generate.ts writes this one, after the checks.
  if (path.endsWith('/generated.json')) return;
  if (!IMPORT_ENDINGS.some((ending) => isFile(path + ending))) {
    return `there is no file "${specifier}" to import.`;
  }
}
