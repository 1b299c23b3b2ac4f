import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fastForward, fixSeed } from './support/fast-forward';
import { expect, Lesson, test } from './support/lesson';

test('an endless loop is named, the game goes on, and the draft reopens paused', async ({
  page,
}) => {
  const lesson = await Lesson.open(page);
  const advance = lesson.listing('snake/advance');
  await lesson.button('Autopilot').click();
  await advance.prepend('for (let i = 0; i < 10; ) {}');
  await expect(advance.problem).toContainText('Line 2: This loop does not seem to end');
  await lesson.keepsMoving();

  await page.reload();
  await expect(advance.editor).toContainText('i < 10; )');
  await expect(advance.root).toContainText('Your edits got stuck last time');
  await lesson.runs('shipped');
  await advance.replace('i < 10; ', 'i < 10; i++');
  await lesson.runs('edited');
  await expect(advance.root).not.toContainText('got stuck');
});

test('every other runaway is stopped, and the next edit works', async ({ page }) => {
  const runaways = {
    'while (true) try { while (true) continue; } catch {}': 'loop',
    '(function again() { again(); })();': 'recursion',
    '(function again() { try { again(); } finally { again(); } })();': 'hang',
    "/(a+)+$/.test('a'.repeat(60) + '!');": 'hang',
    '(function again() { Promise.resolve().then(again); })();': 'hang',
    "eval('for (;;) {}');": 'hang',
    'const pile = []; for (;;) pile.push(new Array(1e5).fill(1));': /loop|hang/,
    '(globalThis.pile ??= []).push(new Array(1e6).fill(1));': 'leak',
    'state.past = [state.past, state.past, Array(2e6).fill(0)];': 'too-big',
  };
  const lesson = await Lesson.open(page);
  const advance = lesson.listing('snake/advance');
  const shipped = await advance.text();
  await lesson.button('Autopilot').click();

  for (const [index, [code, kind]] of Object.entries(runaways).entries()) {
    await test.step(code, async () => {
      await advance.write(shipped.replace('\n', `\n${code}\n`));
      await expect(advance.problem).toHaveAttribute('data-problem', kind);
      await advance.write(shipped.replace('\n', `\nstate.score = ${100 * (index + 1)};\n`));
      await expect(lesson.hud('score')).toHaveText(new RegExp(`^${index + 1}0[01]$`));
      await expect(advance.problem).toHaveCount(0);
      // What a leak has piled up belongs to the run.
      if (kind === 'leak') await lesson.button('Restart').click();
    });
  }
});

test('the page draws frames while the worker is stuck', async ({ page }) => {
  const lesson = await Lesson.open(page);
  const advance = lesson.listing('snake/advance');
  await advance.prepend("eval('for (;;) {}');");
  const frames = await page.evaluate(async () => {
    let count = 0;
    for (; !document.querySelector('[data-problem]'); count++)
      await new Promise(requestAnimationFrame);
    return count;
  });
  expect(frames).toBeGreaterThan(3);
});

test('slow is not stuck, even when the page itself freezes', async ({ page, context }) => {
  const lesson = await Lesson.open(page);
  const advance = lesson.listing('snake/advance');
  const session = await context.newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await advance.prepend(
    'state.score = 0; for (let x = 0; x < 512; x++) for (let y = 0; y < 512; y++) state.score++;',
  );
  await lesson.button('Autopilot').click();
  await expect(lesson.hud('score')).toHaveText(/262,14[45]/);
  await page.evaluate(() => {
    for (const end = performance.now() + 1500; performance.now() < end;);
  });
  await lesson.keepsMoving();
  await expect(advance.problem).toHaveCount(0);
  await lesson.runs('edited');
});

test("a reader's code reaches no storage, cookie, DOM or network", async ({
  page,
  baseURL,
  faults,
}) => {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url!);
    response.end();
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const lesson = await Lesson.open(page);
  const speed = lesson.listing('snake/speed');
  await speed.prepend(`
    const names = ['document', 'parent', 'localStorage', 'cookieStore', 'indexedDB', 'fetch'];
    const realGlobal = Function('return this')();
    console.log(origin, names.filter((name) => name in realGlobal));
    import('${url}/module').catch(() => console.log('import refused'));
    new FontFace('f', 'url(${url}/font)').load().catch(() => console.log('font refused'));`);
  await lesson.button('Autopilot').click();
  for (const line of ['null []', 'import refused', 'font refused']) {
    await expect(speed.root.locator('[data-console]')).toContainText(line);
  }

  // Removing globals is a courtesy. The frame's policy must hold without it.
  const frame = page.frame({ url: /sandbox/ })!;
  const reached = await frame.evaluate(
    async (targets) => {
      const attempts = [
        () => parent.document.title,
        () => localStorage.length,
        () => document.cookie,
        () => indexedDB.open('x'),
        ...targets.map((target) => () => fetch(target, { mode: 'no-cors' })),
      ];
      const results = await Promise.allSettled(attempts.map(async (attempt) => attempt()));
      return results.map(({ status }) => status);
    },
    [`${url}/fetch`, `${baseURL}/en`],
  );
  expect(reached).toEqual(Array(6).fill('rejected'));

  await speed.write('export const tickMs = () => localStorage.length;');
  await expect(speed.problem).toContainText('localStorage is not available');

  // Closing the page ends the attempts, which the last good code goes on making.
  await page.close();
  server.close();
  expect(requests).toEqual([]);
  // The browser reports these attempts too, although they went nowhere.
  faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes(url)));
});

test('the sandbox is a sandbox even when opened directly, and pages may not eval', async ({
  page,
}) => {
  await page.goto('/sandbox.html');
  expect(await page.evaluate(() => origin)).toBe('null');
  const response = await page.goto('/en/lessons/snake');
  expect(response!.headers()['content-security-policy']).toMatch(
    /script-src 'self' 'unsafe-inline';/,
  );
});

test('the same seed gives the same game natively and in the sandbox', async ({ page }) => {
  await fixSeed(page, 7);
  const lesson = await Lesson.open(page);
  await lesson.button('State and plots').click();
  async function playToTick150() {
    await lesson.button('Autopilot').click();
    await lesson.press('p');
    await lesson.is('paused');
    await fastForward(page, 250);
    await lesson.stage.getByRole('slider').fill('150');
    await expect(page.locator('[data-inspector]')).toContainText('Tick 150');
    await expect(lesson.hud('score')).not.toHaveText('0');
    return page.locator('[data-fingerprint]').textContent();
  }

  const native = await playToTick150();
  await lesson.listing('snake/advance').prepend('// no change');
  await lesson.runs('edited');
  await lesson.button('Autopilot').click();
  await lesson.button('Restart').click();
  await lesson.is('ready');
  expect(await playToTick150()).toBe(native);
});

test('editing works with storage denied, and says that nothing is saved', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    });
  });
  const lesson = await Lesson.open(page);
  await lesson.listing('snake/speed').replace('150', '400');
  await lesson.runs('edited');
  await expect(lesson.listing('snake/speed').root).toContainText('would not save your edit');
});

test('if the sandbox cannot load, the edit is kept and the next one tries again', async ({
  page,
}) => {
  const lesson = await Lesson.open(page);
  const speed = lesson.listing('snake/speed');
  for (const [blocked, from, to] of [
    ['**/*-files.json', '150', '300'],
    ['**/*-worker.js', '300', '400'],
  ]) {
    await page.unrouteAll();
    await page.route(blocked, (route) => route.abort());
    const refused = page.waitForEvent('requestfailed');
    await speed.replace(from, to);
    await refused;
    await expect(speed.problem).toContainText('Your edit is saved');
  }
  await page.unrouteAll();
  await speed.replace('400', '500');
  await lesson.runs('edited');
});
