import type { Page } from '@playwright/test';
import lander from '../games/lander';
import { playRun } from '../lib/scores/bot';
import type { Ticket } from '../lib/scores/contract';
import { expect, expectAccessible, Lesson, test } from './support/lesson';

/** A ticket must be as old as its flight is long, so this one ages while the first test runs. */
let flightTicket: Ticket;
test.beforeAll(async ({ request }) => {
  flightTicket = await (await request.post('/api/runs', { data: { game: 'lander' } })).json();
});

function partsOf(page: Page) {
  const bar = page.locator('[data-ranked]');
  const board = page.locator('[data-leaderboard]');
  const click = (name: string | RegExp) =>
    bar.or(board).getByRole('button', { name, exact: true }).click();
  return { bar, board, click };
}

test('a game of Snake is ranked beside a saved edit, posted after a failure, and watched', async ({
  page,
}) => {
  const lesson = await Lesson.open(page);
  const { bar, board, click } = partsOf(page);
  const name = `<b>${Date.now()}</b>`;
  await lesson.listing('snake/fruit').replace('score += 1', 'score += 100');
  await lesson.runs('edited');

  await board.scrollIntoViewIfNeeded();
  await click('Play a ranked run');
  await expect(bar).toContainText('Your edits are kept');
  await lesson.runs('shipped');

  // The snake reaches the fruit's column on its fourth move. This pauses it there.
  await lesson.stage.evaluate((stage: HTMLElement) => {
    const observer = new MutationObserver(() => {
      if (stage.dataset.tick !== '4') return;
      observer.disconnect();
      stage.dispatchEvent(new KeyboardEvent('keydown', { key: 'p' }));
    });
    observer.observe(stage, { attributeFilter: ['data-tick'] });
  });
  await page.keyboard.press('Enter');
  await lesson.is('paused');
  await lesson.button('Autopilot').click();
  await expect(bar).toContainText('The autopilot makes this run unranked.');
  await click('Stay ranked');
  await page.getByRole('button', { name: 'Play with wrapping walls' }).click();
  await expect(bar).toContainText('ends this ranked run');
  await click('Stay ranked');
  expect(await lesson.tick()).toBe(4);
  await lesson.press('ArrowUp', 'p');
  await lesson.is('over');
  const score = (await lesson.hud('score').textContent())!;
  const ticks = await lesson.tick();
  expect(score).toMatch(/^[1-6]$/);

  await click(/^Post score/);
  await expect(bar).toContainText('Enter a name');
  await page.route('**/api/scores', (route) => route.abort(), { times: 1 });
  await bar.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
  await expect(bar).toContainText('Your run is kept');
  await click(/^Post score/);
  await expect(bar).toContainText(new RegExp(`Your score of ${score} is \\d+(st|nd|rd|th) `));
  await click('Go to the leaderboard');
  await board.getByLabel('All time').check();
  await expect(board.locator('[data-own]')).toContainText(name);
  await expectAccessible(page);

  await click(`Watch ${name}’s run`);
  await lesson.is('running');
  await lesson.is('over');
  expect(await lesson.tick()).toBe(ticks);
  await expect(lesson.hud('score')).toHaveText(score);
  await lesson.runs('edited');
});

test('on a phone, a landing is ranked by its fuel, and outlasts an outage and a reload', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 700 });
  const lesson = await Lesson.open(page, 'lunar-lander', 'fr');
  const { bar, board, click } = partsOf(page);

  const down = { status: 503, json: { error: { code: 'database-unavailable' } } };
  await page.route('**/api/{runs,scores}*', (route) => route.fulfill(down));
  await board.scrollIntoViewIfNeeded();
  await expect(board).toContainText('indisponible');
  await click('Jouer une partie classée');
  await expect(bar).toContainText('Vous pouvez toujours jouer');
  await page.unrouteAll();
  await page.route('**/api/runs', (route) => route.fulfill({ json: flightTicket }));
  await bar.getByRole('button', { name: 'Réessayer' }).click();
  await expect(bar).toHaveAttribute('data-ranked', 'ranked');
  await expect(lesson.stage.locator('canvas').first()).toBeInViewport({ ratio: 1 });

  // A wait of its own keeps this flight from being a copy of an earlier test's.
  const wait = Math.random();
  const pilot = (state) => (state.plume.time < wait ? [] : lander.autopilot(state));
  const flight = playRun({ ...lander, autopilot: pilot }, flightTicket.seed);
  await lesson.stage.evaluate(async (stage: HTMLElement, { inputs, ticks }) => {
    const { requestAnimationFrame } = window;
    const key = (type, code) => stage.dispatchEvent(new KeyboardEvent(type, { key: code, code }));
    const idle = () => new Promise((resolve) => setTimeout(resolve));
    let onFrame;
    window.requestAnimationFrame = (callback) => ((onFrame = callback), 0);
    key('keydown', 'Enter');
    while (!onFrame) await idle();
    onFrame(0);
    for (let tick = 0; tick < ticks;) {
      await idle();
      for (const { button, down } of inputs.filter((input) => input.tick === tick)) {
        key(down ? 'keydown' : 'keyup', `Arrow${button[0].toUpperCase()}${button.slice(1)}`);
      }
      tick = Math.min(tick + 11, inputs.find((input) => input.tick > tick)?.tick ?? ticks);
      onFrame(((tick + 0.5) * 1000) / 120);
    }
    window.requestAnimationFrame = requestAnimationFrame;
  }, flight);
  await expect(lesson.hud('verdict')).toHaveAttribute('data-value', 'landed');
  const fuel = Number(await lesson.hud('fuel').getAttribute('data-value'));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await page.reload();
  await lesson.loaded();
  await board.scrollIntoViewIfNeeded();
  const name = `Zoë ${Date.now()}`;
  await board.getByLabel('Votre nom').fill(name);
  await expect(async () => {
    await click(/^Publier/);
    await expect(board.locator('[data-error], [data-rank]')).toBeVisible();
    expect(await board.locator('[data-rank]').count()).toBe(1);
  }).toPass({ intervals: [1000] });
  const entry = await (await page.request.get(`/api/runs/${flightTicket.ticket}`)).json();
  expect(entry.score).toBe(fuel);

  await board.getByLabel('Général').check();
  await click(new RegExp(name));
  await expect(bar).toContainText(name);
  await lesson.keepsMoving();
  await lesson.stage.getByRole('group').getByRole('slider').first().press('End');
  await expect(lesson.hud('fuel')).toHaveAttribute('data-value', String(fuel));
});
