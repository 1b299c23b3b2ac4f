import { format, getFileInfo, resolveConfig } from 'prettier';
import { exists, isFile, listFilesDeep, readText } from '@/lib/content/files';
import { NAME_PATTERN } from '@/lib/content/front-matter';
import { readLessons } from '@/lib/content/lessons';
import { DEFAULT_LOCALE } from '@/lib/i18n/locales';
import { write } from '../generate/output';

/** A whole lesson, laid out as in the project, so that it is type-checked and tested where it is. */
const TEMPLATE = 'scripts/new-lesson/template';
const TEMPLATE_SLUG = 'my-lesson';
const LONGEST_SLUG = 40;
/** Listings of the engine have ids that begin with this. */
const RESERVED = 'engine';

export class Refused extends Error {}

function titleOf(slug: string): string {
  return slug[0].toUpperCase() + slug.slice(1).replaceAll('-', ' ');
}

/** The files of a small working lesson, by path. */
export function lessonFiles(slug: string, number: number): Map<string, string> {
  const files = listFilesDeep(TEMPLATE).filter(isFile);
  return new Map(
    files.map((file) => [
      file.slice(TEMPLATE.length + 1).replace(TEMPLATE_SLUG, slug),
      readText(file)
        .replaceAll(/(\.\.\/)+games\//g, '@/games/')
        .replaceAll(TEMPLATE_SLUG, slug)
        // In quotes, since YAML would take a title such as True for something else.
        .replace(/^title: .*/m, `title: '${titleOf(slug)}'`)
        .replace(/^number: .*/m, `number: ${number}`)
        .replace(/^game: (true|false|null)$/m, "game: '$1'"),
    ]),
  );
}

/** Adds a lesson after the last one. It never touches a folder that is already there. */
export async function createLesson(slug: string): Promise<void> {
  if (!NAME_PATTERN.test(slug) || slug.length > LONGEST_SLUG) {
    throw new Refused(
      `"${slug}" cannot name a lesson. Use up to ${LONGEST_SLUG} small letters, digits and hyphens, beginning with a letter: air-hockey.`,
    );
  }
  if (slug === RESERVED) throw new Refused(`"${slug}" is the site's own. Choose another name.`);
  const taken = [`content/${slug}`, `games/${slug}`].find(exists);
  if (taken) throw new Refused(`${taken}/ already exists. Choose another name.`);

  const number = (readLessons(DEFAULT_LOCALE).at(-1)?.number ?? 0) + 1;
  for (const [path, text] of lessonFiles(slug, number)) await write(path, await tidy(path, text));
}

/** A longer name can make a line too long. */
async function tidy(filepath: string, text: string): Promise<string> {
  const { ignored } = await getFileInfo(filepath, { ignorePath: '.prettierignore' });
  return ignored ? text : format(text, { ...(await resolveConfig(filepath)), filepath });
}
