import { filesNamedIn, isOptional, isPicture } from './file-names';
import { isLesson, NAMES_HEADER, TITLE_HEADER } from './protocol';

export type ShelfCache = Pick<Cache, 'keys' | 'delete' | 'put'> & {
  match(path: string): Promise<Response | undefined>;
};

/** An entry among the files that says that some of them may belong to no page any more. */
const UNTIDY = '/untidy';
/** A catalogue may name thousands of pictures, and the reader's own requests must get through. */
const AT_ONCE = 8;

const namesOf = (response?: Response): string[] =>
  response?.headers.get(NAMES_HEADER)?.match(/\S+/g) ?? [];

const pathsIn = async (cache: ShelfCache): Promise<string[]> =>
  (await cache.keys()).map(({ url }) => new URL(url).pathname);

/** Reads a response to its end, and notes what it names. Its policy headers stay with it. */
async function label(response: Response): Promise<Response> {
  if (response.status !== 200 || response.redirected) {
    throw new Error(`${response.url} answered ${response.status}`);
  }
  const body = await response.blob();
  const headers = new Headers(response.headers);
  for (const name of ['content-encoding', 'content-length', 'vary']) headers.delete(name);

  const text = /^text\/|javascript|json/.test(body.type) ? await body.text() : '';
  headers.set(NAMES_HEADER, filesNamedIn(text).join(' '));
  const title = body.type.startsWith('text/html') && /<h1[^>]*>(.*?)<\/h1>/.exec(text)?.[1];
  if (title) headers.set(TITLE_HEADER, encodeURIComponent(title));
  return new Response(body, { headers });
}

/** The saved pages, each with the files of its own release. */
export class Shelf {
  constructor(
    private readonly pages: ShelfCache,
    private readonly files: ShelfCache,
    private readonly download: (path: string) => Promise<Response>,
  ) {}

  page(path: string): Promise<Response | undefined> {
    return this.pages.match(path);
  }

  /** The latest to be saved comes last. */
  paths(): Promise<string[]> {
    return pathsIn(this.pages);
  }

  file(path: string): Promise<Response | undefined> {
    return this.files.match(path);
  }

  /** Gives the files that this one names. */
  async keepFile(path: string, response: Response): Promise<string[]> {
    const file = await label(response);
    await this.files.put(path, file);
    return namesOf(file);
  }

  /** Saves today's version of a page. If that fails at any point, the saved one is untouched. */
  async save(path: string, { everything = false } = {}): Promise<void> {
    const page = await label(await this.download(path));
    const names = namesOf(page);
    if (names.length === 0) throw new Error(`${path} is not a page of this site`);

    // A catalogue's pictures are of other lessons, so they wait to be seen.
    const wanted = (file: string) =>
      everything || !(isOptional(file) || (isPicture(file) && !isLesson(path)));
    await follow(names, async (file) => {
      if (!wanted(file)) return [];
      const saved = await this.files.match(file);
      return saved ? namesOf(saved) : this.keepFile(file, await this.download(file));
    });

    const before = await this.pages.match(path);
    await this.pages.put(path, page);
    if (before && String(namesOf(before)) !== String(names)) await this.markUntidy();
  }

  async forget(path: string): Promise<void> {
    if (await this.pages.delete(path)) await this.markUntidy();
  }

  /** Drops the files that no saved page leads to. An open tab may still need them: ask first. */
  async tidy(): Promise<void> {
    if (!(await this.files.match(UNTIDY))) return;
    const roots: string[] = [];
    for (const path of await this.paths()) roots.push(...namesOf(await this.page(path)));
    const needed = await follow(roots, async (file) => namesOf(await this.file(file)));
    for (const path of await pathsIn(this.files)) {
      if (!needed.has(path)) await this.files.delete(path);
    }
  }

  private markUntidy(): Promise<void> {
    return this.files.put(UNTIDY, new Response());
  }
}

/** Visits `roots` and all that they lead to, once each, and a few at a time. */
async function follow(roots: string[], visit: (path: string) => Promise<string[]>) {
  const seen = new Set(roots);
  const waiting = [...seen];
  while (waiting.length > 0) {
    const found = await Promise.all(waiting.splice(0, AT_ONCE).map(visit));
    for (const path of found.flat()) {
      if (!seen.has(path)) waiting.push(path);
      seen.add(path);
    }
  }
  return seen;
}
