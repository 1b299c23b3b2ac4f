import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { launchWith } from './support/chromium';
import { Ground } from './support/ground';
import { test as base, expect, Lesson } from './support/lesson';
import { scoreByEditing, tour } from './support/tour';

const SCHOOL = 'boucle.school.test';
const BLOCK = 2;

/** A real profile that refuses cookies and storage, on a network where no other name resolves. */
const test = base.extend({
  context: async ({ baseURL, viewport }, run, testInfo) => {
    const profile = testInfo.outputPath('profile');
    mkdirSync(join(profile, 'Default'), { recursive: true });
    writeFileSync(
      join(profile, 'Default', 'Preferences'),
      JSON.stringify({ profile: { default_content_setting_values: { cookies: BLOCK } } }),
    );
    const context = await chromium.launchPersistentContext(profile, {
      ...launchWith(
        `--host-resolver-rules=MAP ${SCHOOL} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
        '--no-proxy-server',
      ),
      serviceWorkers: 'allow',
      baseURL,
      viewport,
    });
    await run(context);
    await context.close();
  },
});

const schoolTest = test.extend({
  baseURL: ({}, run, { project }) => run(project.use.baseURL!.replace('127.0.0.1', SCHOOL)),
});

async function expectCannotSave(page: Page, reason: string) {
  await expect(page.evaluate(() => localStorage)).rejects.toThrow('Access is denied');
  const panel = page.getByRole('region', { name: 'Take the lessons with you' });
  await panel.scrollIntoViewIfNeeded();
  await expect(panel.getByRole('status')).toContainText(reason);
  await expect(panel.getByRole('button')).toBeDisabled();
}

test('a locked-down browser plays and edits, and says why it saves nothing', async ({ page }) => {
  await page.goto('/');
  await expectCannotSave(page, 'set not to save sites');
  const snake = await Lesson.open(page);
  await snake.press('Enter');
  await snake.keepsMoving();
  await snake.press('p');
  await scoreByEditing(snake, 41);
  await expect(snake.listing('snake/advance').root).toContainText('would not save your edit');
});

schoolTest('over plain HTTP, with every other host blocked, it all works', async ({ page }) => {
  test.slow();
  await page.goto('/');
  const present = await page.evaluate(() => [
    ...['serviceWorker', 'clipboard', 'gpu', 'locks'].filter((name) => name in navigator),
    ...['randomUUID', 'subtle'].filter((name) => name in crypto),
  ]);
  expect(present).toEqual([]);
  await expectCannotSave(page, 'begins with https');

  await tour(await Lesson.open(page));

  const lander = await Lesson.open(page, 'lunar-lander', 'fr');
  await lander.listing('lander/gravity').replace('state.settings.gravity', '0');
  await lander.runs('edited');
  const speed = await lander.hud('vertical-speed').getAttribute('data-value');
  await lander.step(3);
  await expect(lander.hud('vertical-speed')).toHaveAttribute('data-value', speed!);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  const ground = await Ground.open(page);
  const slices = new Lesson(page);
  await slices.listing('tornado/swirl').prepend('// at school');
  await slices.runs('edited');
  await page.getByRole('radio', { name: 'On the ground' }).check();
  await ground.step();
  await expect(ground.stage).toHaveAttribute('data-code', 'edited', { timeout: 30_000 });

  const comments = page.getByRole('region', { name: 'Comments' });
  await comments.scrollIntoViewIfNeeded();
  await comments.getByRole('textbox', { name: 'Your comment' }).fill('From the computer room.');
  await comments.getByRole('textbox', { name: 'Your name' }).fill('Pupil');
  await comments.getByRole('button', { name: 'Post', exact: true }).click();
  await expect(comments.getByRole('article').first()).toContainText('From the computer room.');
});
