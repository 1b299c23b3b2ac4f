import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import type { Locator, Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { expect, expectAccessible, Lesson, test } from './support/lesson';
import { openDialog } from './support/share';

/** Each would end an inline script, or swallow the rest of the file, if it were written as it is. */
const AWKWARD = '</script><!--<script> $& \u2028';

/** Saves the HTML file and the zip, and gives their paths. */
async function download(stage: Locator): Promise<string[]> {
  const dialog = await openDialog(stage);
  const paths: string[] = [];
  for (const name of [/HTML/, /Vite/]) {
    const coming = stage.page().waitForEvent('download');
    await dialog.getByRole('button', { name }).click();
    const file = await coming;
    paths.push(test.info().outputPath(file.suggestedFilename()));
    await file.saveAs(paths.at(-1)!);
  }
  await stage.page().keyboard.press('Escape');
  return paths;
}

/** Unpacks a project beside the repository's own packages, in place of `npm install`. */
function unpack(zip: string): string {
  for (const [file, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
    mkdirSync(dirname(join(dirname(zip), file)), { recursive: true });
    writeFileSync(join(dirname(zip), file), bytes);
  }
  const folder = zip.replace(/\.zip$/, '');
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  return folder;
}

async function openFile(page: Page, path: string): Promise<Lesson> {
  await page.context().setOffline(true);
  await page.goto(pathToFileURL(path).href);
  const game = new Lesson(page);
  await game.loaded();
  return game;
}

test('an edited Snake plays as one file, and as a project once built', async ({
  page,
  baseURL,
}) => {
  const lesson = await Lesson.open(page);
  const advance = lesson.listing('snake/advance');
  const body = `state.score = ${JSON.stringify(AWKWARD)}.length * ++moves + (Date.now() - start);`;
  const declarations = 'export let moves = 0, start = Date.now();';
  await advance.write(
    `${declarations}\n${(await advance.text()).replace('\n', () => `\n${body}\n`)}`,
  );
  await lesson.runs('edited');
  const [html, zip] = await download(lesson.stage);

  async function scoresAsEdited(game: Lesson): Promise<void> {
    // Two moves take 300 ms of game time, and a restart resets the top-level variables.
    for (let round = 0; round < 2; round++) {
      await game.step(2);
      await expect(game.hud('score')).toHaveAttribute(
        'data-value',
        String(2 * AWKWARD.length + 300),
      );
      await game.button('Restart').click();
      await expect(game.stage).toHaveAttribute('data-tick', '0');
    }
    await page.keyboard.press('Enter');
    await game.is('over');
    await expect(game.hud('verdict')).toHaveText('The snake hit the wall.');
  }

  const folder = unpack(zip);
  const npmRun = (script: string) => promisify(execFile)('npm', ['run', script], { cwd: folder });
  await Promise.all([npmRun('types'), npmRun('build'), openFile(page, html).then(scoresAsEdited)]);
  await expectAccessible(page);
  expect(readFileSync(`${folder}/src/games/snake/advance.ts`, 'utf8')).toContain('</script>');
  expect(readFileSync(`${folder}/README.md`, 'utf8')).toContain('`src/games/snake/advance.ts`');

  await page.route(`${baseURL}/built/**`, (route) =>
    route.fulfill({ path: `${folder}/dist/${route.request().url().split('/built/')[1]}` }),
  );
  await page.goto('/built/index.html');
  await scoresAsEdited(new Lesson(page));
});

test('the other stages keep their settings, their instruments and their language', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const lander = await Lesson.open(page, 'lunar-lander', 'fr');
  await lander.stage.getByRole('slider', { name: 'Gravité' }).fill('6');
  const [landerFile] = await download(lander.stage);
  const tornado = await Lesson.open(page, 'tornado');
  const [slicesFile] = await download(tornado.stage);
  await page.getByRole('radio', { name: 'On the ground' }).check();
  const [groundFile] = await download(page.locator('[data-game]').nth(1));

  const game = await openFile(page, landerFile);
  await game.step(2);
  const speed = Number(await game.hud('vertical-speed').getAttribute('data-value'));
  expect(speed).toBeCloseTo((2 * 6) / 120, 9);
  await expect(game.button('Recommencer')).toBeVisible();

  await openFile(page, slicesFile);
  await game.stage.getByRole('radio', { name: 'EF1' }).check();
  await expect(game.stage).toContainText('One tornado, an EF1');
  await expect(game.stage).toContainText('Radial profile');

  await openFile(page, groundFile);
  await game.step(2);
  const hasDust = (canvas: HTMLCanvasElement) =>
    canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  await expect.poll(() => page.locator('[data-dust="cpu"]').evaluate(hasDust)).toBe(true);
});
