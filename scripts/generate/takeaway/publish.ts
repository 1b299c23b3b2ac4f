import { basename, dirname } from 'node:path';
import type { CheckedLesson } from '@/lib/content/check';
import { exists, readText } from '@/lib/content/files';
import { mainEntry } from '@/lib/editing/listing';
import { withFallback } from '@/lib/i18n/fallback';
import { byLocale, DEFAULT_LOCALE, type Locale } from '@/lib/i18n/locales';
import type { Kit, Words } from '@/lib/takeaway/kit';
import { runsOnStage } from '@/lib/workshop/files';
import { publish } from '../output';
import { formatPackage, rootFiles } from './root';
import { isEditable, publishRuntime } from './runtime';
import { mainSource, withImports } from './sources';

const EDITED_GAME = 'lib/takeaway/edited-game.ts';
const PLAIN_STAGE = 'components/takeaway/plain-stage.tsx';

/** Publishes what the downloads of each of a lesson's stages are made from. Gives URLs by entry. */
export async function publishKits(lesson: CheckedLesson): Promise<Record<string, string>> {
  const stages = Object.keys(lesson.game.entries).filter(runsOnStage);
  const urls = stages.map(async (entry) => {
    const kit = await kitOf(lesson, entry);
    return [entry, await publish(`kit-${kit.name}.json`, JSON.stringify(kit))];
  });
  return Object.fromEntries(await Promise.all(urls));
}

async function kitOf(lesson: CheckedLesson, entry: string): Promise<Kit> {
  const { project } = lesson.game;
  const folder = basename(dirname(entry));
  const name = entry === mainEntry(project.game) ? lesson.slug : `${lesson.slug}-${folder}`;
  const ownStage = `content/${lesson.slug}/takeaway/${folder}.tsx`;
  const stageFile = exists(ownStage) ? ownStage : PLAIN_STAGE;
  const sources = withImports({ 'main.tsx': mainSource(stageFile), ...project.files });
  const runtime = Object.entries(withImports({ [EDITED_GAME]: readText(EDITED_GAME) })).filter(
    ([file]) => !(file in sources),
  );
  return {
    name,
    root: rootFiles(name),
    sources,
    editedProject: {
      ...Object.fromEntries(runtime.map(([file, text]) => [`src/${file}`, text])),
      'package.json': formatPackage(name, '@types/estree', 'acorn', 'eslint-scope', 'sucrase'),
    },
    editable: Object.keys(sources).filter((file) => isEditable(file) || file in project.files),
    runtimeUrl: await publishRuntime(stageFile),
    words: await byLocale(async (locale) => wordsOf(lesson, entry, locale)),
  };
}

function messagesIn(folder: string, locale: Locale): Record<string, object | undefined> {
  const read = (file: string) => (exists(file) ? JSON.parse(readText(file)) : {});
  const original = read(`${folder}/${DEFAULT_LOCALE}.json`);
  return { ...withFallback(original, read(`${folder}/${locale}.json`)) };
}

function wordsOf({ slug, texts }: CheckedLesson, entry: string, locale: Locale): Words {
  const { title, accent } = texts[locale].lesson;
  const game = messagesIn(`content/${slug}/messages`, locale);
  const { stage } = messagesIn('content/messages/stage', locale);
  const { timeline } = messagesIn('content/messages/time', locale);
  return {
    title,
    accent,
    // A second stage keeps its own words under the name of its folder.
    messages: { stage, timeline, game: { ...game, ...game[basename(dirname(entry))] } },
    readme: readText(`scripts/generate/takeaway/README.${locale}.md`)
      .replace('{title}', () => title)
      .replace('{folder}', dirname(entry)),
  };
}
