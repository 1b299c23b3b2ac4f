import { basename } from 'node:path';
import type { CheckedLesson } from '../content/check';
import { anchorOf } from '../content/check/links';
import { isFile, readText } from '../content/files';
import { lessonPath } from '../content/labels';
import type { Element } from '../content/outline';
import { findRegions } from '../content/regions';
import type { Project } from '../editing/listing';
import type { Locale } from '../i18n/locales';
import type { Passage } from './format';

/** What can be found in a lesson: its opening, each section's prose, and each listing. */
export function passagesOf({ texts, game }: CheckedLesson, locale: Locale): Passage[] {
  const { lesson, outline } = texts[locale];
  const path = lessonPath(locale, lesson);
  const text = `${lesson.summary}\n${lesson.tags.join(', ')}`;
  let section: Passage = { href: path, lesson: lesson.title, heading: '', lang: lesson.lang, text };
  const passages = [section];

  for (const part of outline) {
    if (part.kind === 'heading' && part.id) {
      const heading = part.title.replace(/^\d+\. /, '');
      section = { ...section, href: `${path}#${part.id}`, heading, text: '' };
      passages.push(section);
    } else if (part.kind === 'text' || part.kind === 'heading') {
      const words = part.kind === 'text' ? part.text : part.title;
      section.text = `${section.text}\n${words.replaceAll(/[ \n]+/g, ' ')}`.trim();
    } else if (part.kind === 'element' && !part.props.again) {
      const code = codeOf(part, game.project);
      const anchor = anchorOf(part);
      if (code)
        passages.push({ ...section, ...code, ...(anchor && { href: `${path}#${anchor}` }) });
    }
  }
  return passages;
}

/** The code that an element shows, if it names a listing, or a file and a region. */
function codeOf({ props: { id, file, region } }: Element, { listings }: Project) {
  if (typeof id === 'string' && Object.hasOwn(listings, id)) {
    const { text, variant } = listings[id];
    return { code: id.slice(id.indexOf('/') + 1), text, isOverlay: variant ? true : undefined };
  }
  if (typeof file !== 'string' || !isFile(file)) return;
  const found = findRegions(readText(file), file).find(({ name }) => name === region);
  return found && { code: basename(file), text: found.text };
}
