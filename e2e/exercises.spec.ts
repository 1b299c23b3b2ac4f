import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, Lesson, Listing, test } from './support/lesson';

class Exercise {
  readonly root;
  readonly stage;
  readonly listing;

  constructor(page: Page, id: string, region: string) {
    this.root = page.locator(`[data-exercise="${id}"]`);
    this.stage = this.root.locator('[data-game]');
    this.listing = new Listing(page, `exercise/${id}/${region}`);
  }

  button(name: string) {
    return this.root.getByRole('button', { name, exact: true });
  }

  async check(result: 'pass' | 'fail', label = 'Check') {
    await this.button(label).click();
    await expect(this.root).toHaveAttribute('data-result', result);
  }
}

test('a reader fails, rewinds, takes the hints and solves an exercise', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  const hasFetched = (part: string) => fetched.some((url) => url.endsWith(`-${part}.json`));
  const lesson = await Lesson.open(page);
  const tunnel = new Exercise(page, 'snake/tunnel', 'advance');
  const { root, stage, listing } = tunnel;
  const starter = await listing.text();
  expect(hasFetched('kit')).toBe(false);

  await test.step('a failure opens the timeline at its tick', async () => {
    await tunnel.check('fail');
    await expect(root).toContainText('The head moves on to column 0, row 9.');
    await expect(root).toContainText('The game ended.');
    await expect(stage).toHaveAttribute('data-tick', '3');
    await expect(stage).toHaveAttribute('data-status', 'over');
    await stage.getByRole('slider').fill('1');
    await expect(stage).toHaveAttribute('data-tick', '1');
  });

  await test.step('hints come one at a time, then the solution', async () => {
    for (const count of [1, 2, 3]) {
      await tunnel.button(`Hint ${count} of 3`).click();
      await expect(root.getByRole('list', { name: 'Hints' }).locator('li')).toHaveCount(count);
    }
    expect(hasFetched('solution')).toBe(false);
    await tunnel.button('Solution').click();
    await expect(root.locator('[data-solution] ins').first()).toContainText('+ SIZE) % SIZE');
  });

  await test.step('code that throws or runs away fails on its line', async () => {
    await listing.prepend('if (state.body[0].x === 17) throw new Error("<b>ouch</b>");');
    await tunnel.check('fail');
    const problem = root.getByRole('status').locator('[data-problem]');
    await expect(problem).toContainText('<b>ouch</b>');
    await expect(stage).toHaveAttribute('data-tick', '2');

    await listing.write(starter.replace('\n', '\nwhile (true) {}\n'));
    await tunnel.check('fail');
    await expect(problem).toHaveAttribute('data-problem', 'loop');
    await expect(problem).toHaveAttribute('data-line', '2');
    await expect(stage).toHaveCount(0);
  });

  const answer = 'const x = (18 + step.x+body[0].x)%18;';
  await test.step('the answer fails in a comment, and passes as code', async () => {
    await listing.write(starter.replace('const y', `// ${answer}\nconst y`));
    await tunnel.check('fail');
    await listing.write(starter.replace(/const x.*/, answer));
    await expect(root).not.toHaveAttribute('data-result');
    await tunnel.check('pass');
    await expect(root.locator('[data-solved]')).toBeVisible();
  });

  await lesson.runs('shipped');
  expect(await lesson.listing('snake/advance').text()).toBe(starter);

  await page.reload();
  await expect(page.getByRole('link', { name: '1 of 5 solved' })).toBeVisible();
  await expect(listing.editor).toContainText(answer);
  await lesson.runs('shipped');
});

test('the tornado replays a failure on either stage, in French, on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await Lesson.open(page, 'tornado', 'fr');

  const corner = new Exercise(page, 'tornado/corner-flow', 'corner');
  await corner.check('fail', 'Vérifier');
  // 4 × 0.2 × 0.8, which is also what the replayed probe reads: 0.64 of the jet's 23 m/s.
  await expect(corner.root).toContainText('Il vaut 0,64.');
  await expect(corner.stage.locator('[data-hud="vertical"]')).toContainText('14,9');

  const recovery = new Exercise(page, 'tornado/recovery', 'damage');
  await recovery.check('fail', 'Vérifier');
  await expect(recovery.stage).toHaveAttribute('data-tick', '20');
  await expect(recovery.stage.locator('[data-hud="health"]')).toHaveAttribute('data-value', '40');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page, '[data-exercise]:has([data-game])');
});

test('progress and drafts go to another browser in a file', async ({ page }) => {
  const draft = (text: string) => JSON.stringify({ format: 1, text, base: 'old' });
  const KEY = 'boucle:draft:snake:snake/speed';
  const fill = (items: object) =>
    page.evaluate((items) => {
      localStorage.clear();
      Object.assign(localStorage, items);
      dispatchEvent(new StorageEvent('storage'));
    }, items);
  const stored = () => page.evaluate((key) => localStorage.getItem(key), KEY);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const badge = page.locator('[data-progress]').first();
  async function importFile(text: string) {
    const chooser = page.waitForEvent('filechooser');
    await button('Import').click();
    await (await chooser).setFiles({ name: 'a.json', mimeType: '', buffer: Buffer.from(text) });
  }

  await page.goto('/en');
  await expect(badge).toHaveAttribute('data-progress', 'not-started');
  await fill({
    [KEY]: draft('school'),
    'boucle:progress:snake/tunnel': '{"format":1,"done":true,"hints":0}',
  });
  await expect(badge).toHaveText('1 of 5 solved');
  const download = page.waitForEvent('download');
  await button('Export').click();
  const text = await readFile(await (await download).path(), 'utf8');

  await fill({ [KEY]: draft('home') });
  await expect(badge).toHaveText('5 exercises');
  await importFile(text.slice(0, -30));
  await expect(page.locator('[data-import]')).toContainText('incomplete or damaged');

  await importFile(`\ufeff${text.replaceAll('\n', '\r\n')}`);
  await expect(page.locator('[data-import="choosing"]')).toContainText('snake/speed');
  expect(await stored()).toBe(draft('home'));
  await expectAccessible(page, 'section:has(> [role="status"] [data-import])');
  await button('Use the file’s').click();
  await expect(badge).toHaveText('1 of 5 solved');
  await expect(page.getByText('1 edited listing and progress in 1 exercise.')).toBeVisible();
  expect(await stored()).toBe(draft('school'));

  await button('Undo the import').click();
  await expect(badge).toHaveText('5 exercises');
  expect(await stored()).toBe(draft('home'));
});
