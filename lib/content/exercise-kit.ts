import { pathToFileURL } from 'node:url';
import { mainEntry, type Project } from '../editing/listing';
import type { Kit } from '../exercises/kit';
import { LOCALES } from '../i18n/locales';
import { exerciseFile, readWords } from './exercises';
import { readWithImports } from './project';

export async function readKit(project: Project, id: string): Promise<Kit> {
  const file = exerciseFile(id, 'check.ts');
  const { default: check, entry = mainEntry(project.game) } = await import(
    pathToFileURL(file).href
  );
  const scenarios = Object.keys(check ?? {});
  if (scenarios.length === 0) throw new Error(`${file}: the default export has no scenario.`);

  const files = Object.entries(readWithImports([file])).filter(([path]) => !project.files[path]);
  const words = Object.fromEntries(LOCALES.map((locale) => [locale, readWords(id, locale)]));
  return { entry, file, files: Object.fromEntries(files), scenarios, words: words as Kit['words'] };
}
