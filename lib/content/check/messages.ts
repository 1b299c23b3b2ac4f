import { parse } from '@formatjs/icu-messageformat-parser';
import { parseDocument, visit } from 'yaml';
import { exerciseFile, exerciseIds } from '../exercises';
import { DEFAULT_LOCALE, LOCALES } from '../../i18n/locales';
import { Fault, lineAt } from '../fault';
import { exists, readText } from '../files';
import { messagesFile } from '../lessons';
import type { LoadedGame } from './game';

/** English must have all that the stage asks for. What a translation lacks is shown in English. */
export function checkMessages(slug: string, game: LoadedGame): Fault[] {
  const original = messagesFile(slug, DEFAULT_LOCALE);
  if (!exists(original))
    return [new Fault(original, 1, "this file of the game's words is missing.")];

  const files = LOCALES.flatMap((locale) => [
    messagesFile(slug, locale),
    ...exerciseIds(slug).map((id) => exerciseFile(id, `${locale}.json`)),
  ]).filter(exists);
  const faults = files.flatMap(checkSyntax);
  if (faults.length > 0) return faults;

  const messages = JSON.parse(readText(original));
  return stageKeys(game)
    .filter((key) => !key.split('.').reduce((inner, name) => inner?.[name], messages))
    .map((key) => new Fault(original, 1, `the stage needs the message "${key}".`));
}

function stageKeys({ main, variants }: LoadedGame): string[] {
  const readouts = Object.entries(main.readouts).filter(([, { aside }]) => !aside);
  return [
    ...['label', 'picture', 'keys', 'position'],
    ...readouts.map(([name]) => `hud.${name}`),
    ...main.controls.buttons.map((button) => `controls.${button}`),
    ...variants.map((variant) => `variants.${variant}`),
    ...(main.ghost ? ['whatIf.was', 'whatIf.would'] : []),
    ...(main.ranking ? ['ranking.score'] : []),
  ];
}

function checkSyntax(file: string): Fault[] {
  const text = readText(file);
  // JSON is YAML too, and that parser knows where each value lies.
  const document = parseDocument(text);
  try {
    JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    const offset = /position (\d+)/.exec(message)?.[1] ?? document.errors[0]?.pos[0] ?? 0;
    return [new Fault(file, lineAt(text, Number(offset)), `this is not JSON: ${message}`)];
  }

  const faults: Fault[] = [];
  visit(document, {
    Scalar(role, { value, range }) {
      try {
        if (role === 'value') parse(String(value));
      } catch (error) {
        const reason = (error as Error).message.toLowerCase().replaceAll('_', ' ');
        const cause = `this message is not in ICU format: ${reason}.`;
        faults.push(new Fault(file, lineAt(text, range?.[0] ?? 0), cause));
      }
    },
  });
  return faults;
}
