import { mainEntry } from '../../editing/listing';
import { checkExercise } from '../exercises';
import { unknown } from '../fault';
import { isFile, readText } from '../files';
import type { Element } from '../outline';
import { findRegions } from '../regions';
import type { LoadedGame } from './game';

/** Gives the cause, if the element names something that its lesson lacks. */
type Check = (element: Element, game: LoadedGame, file: string) => string | undefined;

const anything: Check = () => undefined;

function oneOf(what: string, prop: Element['props'][string], known: string[]): string | undefined {
  if (typeof prop === 'string' && !known.includes(prop)) return unknown(what, prop, known);
}

function needs({ name, props, hasSpread }: Element, ...required: string[]): string | undefined {
  const missing = required.find((prop) => !props[prop]);
  if (missing && !hasSpread) return `<${name}> needs "${missing}".`;
}

const listing: Check = (element, { project }) =>
  needs(element, 'id') ?? oneOf('listing', element.props.id, Object.keys(project.listings));

const source: Check = (element) => {
  const { file, region } = element.props;
  if (typeof file !== 'string' || !region) return needs(element, 'file', 'region');
  if (!isFile(file)) return `there is no file "${file}". Give its path from the project's root.`;
  const names = findRegions(readText(file), file).map(({ name }) => name);
  return oneOf('region', region, names);
};

const setUp: Check = ({ props, hasSpread }, { project, entries, variants }) => {
  // Which stage is meant is then known only to the page.
  if (hasSpread || props.entry === true) return oneOf('variant', props.variant, variants);
  const game = entries[props.entry ?? mainEntry(project.game)];
  return (
    oneOf('entry', props.entry, Object.keys(entries)) ??
    oneOf('scene', props.scene, Object.keys(game.scenes)) ??
    oneOf('readout', props.readout, Object.keys(game.readouts)) ??
    oneOf('variant', props.variant, variants)
  );
};

const exercise: Check = (element, { project }, file) =>
  needs(element, 'name') ?? checkExercise(project, file.split('/')[1], String(element.props.name));

const ranked: Check = (_, { main }) =>
  main.ranking ? undefined : '<Leaderboard> needs a game with a "ranking".';

/** Each component that components/lesson/mdx.tsx gives a lesson, with the check of its props. */
export const COMPONENTS = {
  Snippet: listing,
  Source: source,
  Try: setUp,
  RefreshLab: setUp,
  Exercise: exercise,
  Pitfall: (element) => needs(element, 'trial'),
  Leaderboard: ranked,
  ReactLab: anything,
  ReactSnippet: (element) => needs(element, 'id'),
  ReactCopies: (element) => needs(element, 'script', 'ids', 'counts'),
  Wrong: anything,
  Right: anything,
} satisfies Record<string, Check>;

export type ComponentName = keyof typeof COMPONENTS;

/** `ownNames` are those that the lesson's text imports or defines. */
export function checkElement(
  element: Element,
  game: LoadedGame,
  ownNames: string[],
  file: string,
): string | undefined {
  const [name] = element.name.split('.');
  if (ownNames.includes(name) || /^[a-z][^.]*$/.test(element.name)) return;
  if (Object.hasOwn(COMPONENTS, name))
    return COMPONENTS[name as ComponentName](element, game, file);
  return `${unknown('component', name, Object.keys(COMPONENTS))} Or import one of your own.`;
}
