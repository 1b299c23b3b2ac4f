// Checks the lessons' folders and writes all that is derived from them, before Next builds the site.

import { checkLessons } from '@/lib/content/check';
import type { Theme } from '@/lib/engine/game';
import { byLocale } from '@/lib/i18n/locales';
import { CACHE_FOLDER } from './generate/cache';
import { publishCatalogue } from './generate/catalogue';
import { publishExercises } from './generate/exercises';
import { writeExtras } from './generate/extras';
import { publishKits } from './generate/takeaway/publish';
import { ASSET_FOLDER, publish, removeStale, write } from './generate/output';
import { publishPosters } from './generate/pictures';
import { publishHomePreview, publishLessonPreview } from './generate/previews';
import { writeRankedGames } from './generate/ranked-games';
import { ROUTE_FOLDER, writeRoutes } from './generate/routes';
import { writeServiceWorker } from './generate/service-worker';
import { publishSearch } from './generate/search';
import { bundleTypeWorker } from './generate/type-hints';
import { bundleWorker } from './generate/worker';

const { lessons, faults } = await checkLessons();
if (faults.length > 0) {
  console.error([...new Set(faults.map(({ message }) => message))].join('\n'));
  process.exit(1);
}

const posters: Record<string, Record<Theme, string>> = {};
const files: Record<string, string> = {};
const previews: Record<string, Record<string, string>> = {};
const kits: Record<string, Record<string, string>> = {};
for (const lesson of lessons) {
  await writeExtras(lesson.slug);
  const { project } = lesson.game;
  posters[project.game] = await publishPosters(lesson.game);
  files[project.game] = await publish(`${project.game}-files.json`, JSON.stringify(project.files));
  kits[lesson.slug] = await publishKits(lesson);
  previews[lesson.slug] = await byLocale((locale) => publishLessonPreview(lesson, locale));
}

const assets = {
  worker: await bundleWorker(),
  typeWorker: await bundleTypeWorker(),
  posters,
  files,
  previews,
  exercises: await publishExercises(lessons),
  kits,
  search: await byLocale((locale) => publishSearch(lessons, locale)),
  homePreview: await byLocale((locale) => publishHomePreview(lessons, locale)),
};
await write('generated/assets.json', JSON.stringify(assets));
const catalogue = await byLocale((locale) => publishCatalogue(lessons, posters, locale));
await write('generated/catalogue.json', JSON.stringify(catalogue));
// Under `npm run dev`, the watcher keeps this file.
if (!process.argv.includes('--watched')) await write('generated/changes.json', '{ "faults": "" }');
await writeRankedGames();
await writeServiceWorker();
await writeRoutes(lessons.map(({ slug }) => slug));
for (const folder of [ASSET_FOLDER, ROUTE_FOLDER, CACHE_FOLDER]) await removeStale(folder);
