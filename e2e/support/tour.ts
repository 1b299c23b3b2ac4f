import { expect, type Lesson } from './lesson';
import { arrival, followLink, linkOf, openDialog } from './share';

/** Makes the next move of Snake set the score, which shows that the reader's code really runs. */
export async function scoreByEditing(snake: Lesson, score: number) {
  await snake.listing('snake/advance').prepend(`state.score = ${score};`);
  await snake.runs('edited');
  await snake.step();
  await expect(snake.hud('score')).toHaveAttribute('data-value', String(score));
}

/** Uses, once each, the parts of Snake's lesson that load on demand and need no server. */
export async function tour(snake: Lesson) {
  const { page, stage } = snake;
  await scoreByEditing(snake, 41);

  const link = await linkOf(stage);
  const download = page.waitForEvent('download', { timeout: 20_000 });
  await (await openDialog(stage)).getByRole('button', { name: /HTML/ }).click();
  expect((await download).suggestedFilename()).toMatch(/\.html$/);
  await page.keyboard.press('Escape');

  const pitfall = page.locator('[data-pitfall]').first();
  await pitfall.scrollIntoViewIfNeeded();
  await expect(pitfall.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'wrong');

  const react = page.locator('[data-react]').first();
  await react.scrollIntoViewIfNeeded();
  await expect(
    react.locator('iframe').first().contentFrame().locator('canvas').first(),
  ).toBeAttached();

  const exercise = page.locator('[data-exercise="snake/tunnel"]');
  const answer = 'const x = (18 + step.x + body[0].x) % 18;';
  await snake.listing('exercise/snake/tunnel/advance').replace(/const x.*/, answer);
  await exercise.getByRole('button', { name: 'Check', exact: true }).click();
  await expect(exercise).toHaveAttribute('data-result', 'pass');

  const visit = arrival(page);
  await followLink(page, link);
  await visit.press('Run this code');
  await visit.is('exact');
}
