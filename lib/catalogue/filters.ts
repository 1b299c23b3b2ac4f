import { readProgress, type ProgressStatus } from '../progress/progress';
import { fold } from '../search/words';
import type { Entry, Topic } from './entry';

export const DIFFICULTIES = ['1', '2', '3'];
export const STATUSES: ProgressStatus[] = ['not-started', 'started', 'done'];

/** Each is a parameter of the address, and empty when it lets every lesson through. */
export type Filters = Record<'tag' | 'difficulty' | 'progress', string>;

export const NO_FILTERS: Filters = { tag: '', difficulty: '', progress: '' };

/** How a tag is written in an address. */
export const topicKey = (tag: string): string => fold(tag).trim().replaceAll(/\s+/g, '-');

/** A tag may be given by its key or by its label. A value that means nothing is ignored. */
export function readFilters(search: string, topics: Topic[]): Filters {
  const parameters = new URLSearchParams(search);
  const given = (name: keyof Filters) => topicKey(parameters.get(name) ?? '');
  const tag = given('tag');
  const topic =
    topics.find(({ key }) => key === tag) ?? topics.find(({ label }) => topicKey(label) === tag);
  return {
    tag: topic?.key ?? '',
    difficulty: DIFFICULTIES.find((level) => level === given('difficulty')) ?? '',
    progress: STATUSES.find((status) => status === given('progress')) ?? '',
  };
}

/** How many pages of cards are on show. */
export function readPages(search: string): number {
  return Math.max(1, parseInt(new URLSearchParams(search).get('pages') ?? '') || 1);
}

export function passes(entry: Entry, { tag, difficulty, progress }: Filters): boolean {
  return (
    (!tag || entry.topics.includes(tag)) &&
    (!difficulty || entry.difficulty === Number(difficulty)) &&
    (!progress || readProgress(entry).status === progress)
  );
}
