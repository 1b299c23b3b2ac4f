import { excerpt, mark, type Marked } from './excerpt';
import {
  LEXICON_FILE,
  PASSAGES_PER_FILE,
  passagesFile,
  postingsFile,
  WEIGHTS,
  type Lexicon,
  type Passage,
  type Postings,
} from './format';
import { meaningsOf } from './meanings';
import { wordsOf } from './words';

export interface Result {
  passage: Passage;
  title: Marked;
  excerpt: Marked;
}

/** Each may need a file of its own, and over HTTP/1.1 a browser fetches six at once. */
const MOST_RESULTS = 6;
const MOST_WORDS = 10;

/** Searches an index whose files `fetchFile` gets. Each is fetched once, unless that fails. */
export function openIndex(fetchFile: (name: string) => Promise<unknown>) {
  const files = new Map<string, Promise<unknown>>();
  let terms: string[] | undefined;

  async function read<Content>(name: string): Promise<Content> {
    if (!files.has(name)) files.set(name, fetchFile(name));
    try {
      return (await files.get(name)) as Content;
    } catch (error) {
      files.delete(name);
      throw error;
    }
  }

  /** How well each passage answers one word of the query. */
  async function weighPassages(meanings: Map<number, number>, lexicon: Lexicon) {
    const weights = new Float32Array(lexicon.passageCount);
    const reading = [...meanings].map(async ([place, closeness]) => {
      const file = lexicon.starts.findLastIndex((start) => start <= place);
      const lists = await read<Postings[]>(postingsFile(file));
      let id = 0;
      for (const posting of lists[place - lexicon.starts[file]]) {
        id += Math.floor(posting / WEIGHTS);
        weights[id] = Math.max(weights[id], closeness * (posting % WEIGHTS));
      }
    });
    await Promise.all(reading);
    return weights;
  }

  return async function search(query: string): Promise<Result[]> {
    const lexicon = await read<Lexicon>(LEXICON_FILE);
    const all = (terms ??= lexicon.terms.split(' '));
    const words = [...new Set(wordsOf(query))].slice(0, MOST_WORDS);
    const meanings = words.map((word) => meaningsOf(word, all));
    const weights = await Promise.all(meanings.map((some) => weighPassages(some, lexicon)));
    const found = new Set(meanings.flatMap((some) => [...some.keys()].map((place) => all[place])));

    const results = bestPassages(weights, lexicon.passageCount).map(async (id) => {
      const some = await read<Passage[]>(passagesFile(Math.floor(id / PASSAGES_PER_FILE)));
      const passage = some[id % PASSAGES_PER_FILE];
      const title = mark(passage.heading || passage.lesson, found);
      return { passage, title, excerpt: excerpt(passage, found) };
    });
    return Promise.all(results);
  };
}

/** Of the passages that have the most words, and over half of them, those that score highest. */
function bestPassages(weightsByWord: Float32Array[], count: number): number[] {
  const scores = new Float32Array(count);
  const matches = new Uint8Array(count);
  let most = Math.floor(weightsByWord.length / 2) + 1;
  for (const weights of weightsByWord) {
    let having = 0;
    for (let id = 0; id < count; id++) if (weights[id] > 0) having++;
    const rarity = Math.log(1 + count / having);
    for (let id = 0; id < count; id++) {
      if (weights[id] === 0) continue;
      scores[id] += rarity * weights[id];
      most = Math.max(most, ++matches[id]);
    }
  }

  let best: number[] = [];
  for (let id = 0; id < count; id++) {
    const last = best.at(MOST_RESULTS - 1);
    if (matches[id] < most || (last !== undefined && scores[id] <= scores[last])) continue;
    best = [...best, id].sort((a, b) => scores[b] - scores[a]).slice(0, MOST_RESULTS);
  }
  return best;
}
