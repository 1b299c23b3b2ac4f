import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { filesNamedIn } from './file-names';
import { navigate, PATIENCE_MS } from './navigate';
import { Shelf, type ShelfCache } from './shelf';

const LESSON = '/en/lessons/snake';
const TYPES = '/generated/0123456789-optional-types.js';
const POSTER = '/generated/0123456789-snake.webp';
const chunk = (name: string) => `/_next/static/chunks/${name}.js`;

/** A release in which the page names one script, which names an editor, which names the rest. */
const release = (n: number): Record<string, string> => ({
  [LESSON]: `<h1>release ${n}</h1><script src="${chunk(`page${n}`)}"></script><img src="${POSTER}">`,
  '/en': `<script src="${chunk('shared')}"></script><img src="${POSTER}">`,
  '/en/offline': `offline<script src="${chunk('shared')}"></script>`,
  [chunk(`page${n}`)]: `load(["static/chunks/editor${n}.js","static/chunks/shared.js"])`,
  [chunk(`editor${n}`)]: `load(["static/chunks/page${n}.js"]);fetch("${TYPES}")`,
  [chunk('shared')]: '',
  [TYPES]: '',
  [POSTER]: '',
});
const needs = (n: number) => [chunk(`editor${n}`), chunk(`page${n}`), chunk('shared'), POSTER];

function setUp() {
  const world = { site: release(1), stepsLeft: Infinity };
  const step = () => {
    if (world.stepsLeft-- <= 0) throw new Error('The network or the disk failed.');
  };
  const cache = (entries: Map<string, Response>): ShelfCache => ({
    match: async (path) => entries.get(path)?.clone(),
    keys: async () => [...entries.keys()].map((path) => new Request(`https://site.test${path}`)),
    delete: async (path) => entries.delete(String(path)),
    put: async (path, response) => void (step(), entries.set(String(path), response)),
  });
  const files = new Map<string, Response>();
  const shelf = new Shelf(cache(new Map()), cache(files), async (path) => {
    step();
    const headers = { 'content-type': 'text/html', 'content-security-policy': 'sandbox' };
    return new Response(world.site[path], { status: path in world.site ? 200 : 404, headers });
  });
  return { world, shelf, held: () => [...files.keys()].sort() };
}

afterEach(() => void vi.useRealTimers());

test('finds the files that pages, scripts and styles name, and only those a browser wants', () => {
  const text = `<script src="/_next/static/chunks/a-1.js"></script>
    <script src="/_next/static/chunks/old.js" noModule=""></script>
    <meta content="https://site.test/generated/0123456789-preview.png">
    \\"workerUrl\\":\\"/generated/abcdef0123-worker.js\\" ["static/chunks/b_2.css"]
    src:url(../media/f.1.woff2),url(../media/f.2.woff),url(../media/f.3.ttf)
    See /generated/notes.txt and /api/comments.`;
  expect(filesNamedIn(text)).toEqual([
    '/_next/static/chunks/a-1.js',
    '/_next/static/chunks/b_2.css',
    '/_next/static/media/f.1.woff2',
    '/generated/abcdef0123-worker.js',
  ]);
});

test('finds a name wherever Next cuts it', () => {
  for (let cut = 0; cut <= TYPES.length; cut++) {
    const page = `${TYPES.slice(0, cut)}"])</script><script>self.__next_f.push([1,"${TYPES.slice(cut)}`;
    expect(filesNamedIn(page)).toEqual([TYPES]);
  }
});

test('a visit saves what a page may load, and leaves what is optional to the button', async () => {
  const { shelf, held } = setUp();
  await shelf.save('/en');
  expect(held()).toEqual([chunk('shared')]);
  await shelf.save(LESSON);
  expect(held()).toEqual(needs(1));
  await shelf.save(LESSON, { everything: true });
  expect(held()).toContain(TYPES);
  expect((await shelf.file(TYPES))!.headers.get('content-security-policy')).toBe('sandbox');
});

test('wherever updates break off, the saved page has every file of its own release', async () => {
  const updates = fc.array(fc.record({ steps: fc.nat(8), tidy: fc.boolean() }), { maxLength: 4 });
  const property = fc.asyncProperty(updates, async (updates) => {
    const { world, shelf, held } = setUp();
    await shelf.save(LESSON);
    for (const [index, { steps, tidy }] of updates.entries()) {
      Object.assign(world, { site: release(index + 2), stepsLeft: steps });
      await shelf.save(LESSON).catch(() => {});
      if (tidy) await shelf.tidy();
      const saved = /release (\d)/.exec(await (await shelf.page(LESSON))!.text())![1];
      expect(held()).toEqual(expect.arrayContaining(needs(Number(saved))));
    }
  });
  await fc.assert(property, { numRuns: 50 });
});

test("an old release's files stay until the shelf is tidied", async () => {
  const { world, shelf, held } = setUp();
  await shelf.save(LESSON, { everything: true });
  world.site = release(2);
  await shelf.save(LESSON);
  expect(held()).toContain(chunk('editor1'));
  await shelf.tidy();
  expect(held()).toEqual([...needs(2), TYPES].sort());
});

test("a missing file or a proxy's notice never replaces a saved lesson", async () => {
  const { world, shelf } = setUp();
  await shelf.save(LESSON);
  for (const page of ['<h1>Back soon</h1>', release(2)[LESSON]]) {
    world.site[LESSON] = page;
    await expect(shelf.save(LESSON)).rejects.toThrow();
    expect(await (await shelf.page(LESSON))!.text()).toContain('release 1');
  }
});

test("a reader gets the server's page, else the saved one, else the offline page", async () => {
  const { shelf } = setUp();
  const get = async (path: string, request: Promise<Response>) =>
    (await navigate(shelf, path, request)).text();
  const answer = async (status: number) => new Response(`status ${status}`, { status });
  expect(await get(LESSON, answer(502))).toBe('status 502');

  await shelf.save(LESSON);
  await shelf.save('/en/offline');
  expect(await get(LESSON, answer(200))).toBe('status 200');
  expect(await get(LESSON, answer(502))).toContain('release 1');
  expect(await get(LESSON, Promise.reject(new TypeError()))).toContain('release 1');
  expect(await get('/fr/lessons/snake', answer(503))).toMatch(/^offline/);

  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const slow = get(LESSON, new Promise(() => {}));
  await vi.advanceTimersByTimeAsync(PATIENCE_MS);
  expect(await slow).toContain('release 1');

  expect(await get(LESSON, answer(404))).toBe('status 404');
  expect(await shelf.page(LESSON)).toBeUndefined();
});
