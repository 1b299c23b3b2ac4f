import type { Locator, Page } from '@playwright/test';
import { expect, expectAccessible, Lesson, test } from './support/lesson';
import { ADMIN_TOKEN } from './support/settings';

const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true });

test('a reader posts through a lost answer, replies, edits and deletes', async ({ page }) => {
  const asked: string[] = [];
  page.on(
    'request',
    (request) => request.url().includes('/api/comments') && asked.push(request.url()),
  );
  const lesson = await Lesson.open(page);
  const section = page.getByRole('region', { name: 'Comments' });
  const box = section.getByRole('textbox', { name: 'Your comment', exact: true });
  const comments = section.getByRole('article');
  await lesson.step(3);
  expect(asked).toEqual([]);

  await page.getByText('Contents', { exact: true }).click();
  await page.getByRole('link', { name: 'Comments', exact: true }).click();
  await expect(section).toContainText('No comments yet');
  await expect(section).toContainText('0/1000');
  await box.fill('👨‍👩‍👧‍👦'.repeat(1001));
  await expect(section).toContainText('1001/1000');
  await expect(section.getByRole('alert')).toContainText('1,000 characters at most');

  const text = 'Why `step`? <b>Bold</b>\n```ts\nlet a = 1;\n```';
  await box.fill(text);
  await button(section, 'Post').click();
  await expect(section.getByRole('alert')).toContainText('Choose a name');
  await page.keyboard.type('Ada');
  await button(section, 'Attach my game').click();
  await expect(button(section, 'Attach my game')).toHaveAttribute('aria-pressed', 'true');

  // The first try never arrives. The others do, and only their answers are lost.
  const lose = (arrives: boolean) =>
    page.route(
      '**/api/comments',
      async (route) => {
        if (arrives) await route.fetch();
        await route.abort();
      },
      { times: 1 },
    );
  const failToPost = async (arrives: boolean) => {
    await lose(arrives);
    await Promise.all([page.waitForEvent('requestfailed'), button(section, 'Post').click()]);
    await expect(section.getByRole('alert')).toContainText('Your text is kept');
  };
  await failToPost(false);
  await page.reload();
  await section.scrollIntoViewIfNeeded();
  await expect(box).toHaveValue(text);
  await failToPost(true);
  await button(section, 'Post').click();
  await expect(box).toHaveValue('');
  await box.fill('Unsure');
  await failToPost(true);
  await page.reload();
  await section.scrollIntoViewIfNeeded();
  await expect(comments).toHaveText([/Unsure.*Edit/, /Why step\? <b>Bold<\/b>/]);
  await expect(box).toHaveValue('');

  const first = comments.nth(1);
  await expect(first.locator('code')).toHaveText(['step', 'let a = 1;']);
  await button(first, 'Reply').click();
  await page.keyboard.type('Because.');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(button(first, 'Reply')).toBeFocused();
  const reply = comments.nth(2);
  await button(reply, 'Edit').click();
  await reply.getByRole('textbox').fill('Because of the clock.');
  await expectAccessible(page, '#comments');
  await button(reply, 'Save').click();
  await expect(reply).toContainText(/edited.*Because of the clock/);

  await first.getByRole('link', { name: 'Open this moment' }).click();
  await expect(lesson.stage).toHaveAttribute('data-tick', '3');

  for (const comment of [first, comments.nth(0)]) {
    const count = await comments.count();
    await button(comment, 'Delete').click();
    await expect(comment).toContainText('for good?');
    await button(comment, 'Delete').click();
    await expect(comments).toHaveCount(count - 1);
  }
  await expect(section).toContainText(/deleted by its author.*Because of the clock/);
});

test('a reader pages and reports in French, and a moderator hides and restores', async ({
  page,
  context,
  request,
}) => {
  const lesson = 'lunar-lander';
  const { ticket } = await (await request.post('/api/runs', { data: { game: 'snake' } })).json();
  // Left alone, the snake meets the wall after this long.
  const runEnds = Date.now() + 1500;
  const post = (data: object) =>
    request.post('/api/comments', { data: { lesson, name: 'Bo', ...data } });
  const { id: parent } = await (await post({ body: 'Buy my pills' })).json();
  for (let n = 1; n <= 26; n++) await post({ body: `Number ${n}`, parent: n <= 6 ? parent : null });

  await page.setViewportSize({ width: 320, height: 700 });
  await page.route('**/api/comments?*', (route) => route.abort(), { times: 1 });
  await page.goto(`/fr/lessons/${lesson}`);
  const section = page.getByRole('region', { name: 'Commentaires' });
  const comments = section.getByRole('article');
  await section.scrollIntoViewIfNeeded();
  await expect(section.getByRole('alert')).toContainText('injoignable');
  await button(section, 'Réessayer').click();
  await expect(comments).toHaveCount(20);
  await button(section, 'Afficher la suite').click();
  await button(section, 'Afficher d’autres réponses').click();
  await expect(comments).toHaveCount(27);

  const spam = comments.filter({ hasText: 'Buy my pills' });
  await expect(button(spam, 'Modifier')).toHaveCount(0);
  await button(spam, 'Signaler').click();
  await spam.getByRole('radio', { name: 'Publicité' }).check();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await button(spam, 'Envoyer le signalement').click();
  await expect(button(spam, 'Signalé. Merci.')).toBeFocused();

  const desk = await context.newPage();
  await desk.goto('/en/moderation');
  await desk.getByLabel('Admin token').fill('a guess');
  await button(desk, 'Sign in').click();
  await expect(desk.getByRole('main').getByRole('alert')).toContainText('not the right token');
  await desk.getByLabel('Admin token').fill(ADMIN_TOKEN);
  await button(desk, 'Sign in').click();

  async function hideAndRestore(text: string, isPublic: () => Promise<boolean>) {
    const entry = desk.getByRole('listitem').filter({ hasText: text });
    await button(entry, 'Hide').click();
    await expect.poll(isPublic).toBe(false);
    await desk.getByRole('radio', { name: 'Hidden' }).check();
    await button(entry, 'Restore').click();
    await expect.poll(isPublic).toBe(true);
  }
  const shows = (path: string, text: string) => async () =>
    (await (await request.get(path)).text()).includes(text);

  await expect(desk.getByRole('main')).toContainText('Spam × 1');
  await expectAccessible(desk);
  await hideAndRestore(
    'Buy my pills',
    shows(`/api/comments?lesson=${lesson}&cursor=${parent + 1}`, 'pills'),
  );

  await expect.poll(Date.now, { intervals: [50] }).toBeGreaterThan(runEnds);
  const { id } = await (
    await request.post('/api/scores', { data: { ticket, name: 'Rude name', inputs: [] } })
  ).json();
  await desk.getByRole('radio', { name: 'Scores' }).check();
  await hideAndRestore('Rude name', shows(`/api/scores/${id}`, 'Rude name'));
});
