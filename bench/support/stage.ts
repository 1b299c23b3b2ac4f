// Drives a lesson's main stage and its listings as a reader does.

import type { Locator, Page } from '@playwright/test';
import { MeasurementFailure } from './failure';

export const getStage = (page: Page): Locator => page.locator('[data-game]').first();

export function clickStageButton(page: Page, name: string): Promise<void> {
  return getStage(page).getByRole('button', { name, exact: true }).first().click();
}

/** Opens the listing `id` in its editor, and returns the editable element. */
export async function openListing(page: Page, id: string): Promise<Locator> {
  const listing = page.locator(`[data-snippet="${id}"]`).first();
  await listing.locator('pre').click();
  const field = listing.locator('.cm-content');
  await field.waitFor();
  return field;
}

/** Replaces the text of the listing `id` with `code`, and waits until that code runs. */
export async function replaceListing(page: Page, id: string, code: string): Promise<void> {
  await (await openListing(page, id)).press('Control+a');
  await page.keyboard.insertText(code);
  await page.waitForSelector('[data-code="edited"], [data-problem]');
  await assertCode(page, 'edited');
}

/** Appends a declaration that nothing reads, so that the same game runs as edited code. */
export async function applyNeutralEdit(page: Page, id: string): Promise<void> {
  await (await openListing(page, id)).press('Control+End');
  await page.keyboard.insertText('\nconst pace = 0;');
  await page.waitForSelector('[data-code="edited"]');
}

/** After an error the stage falls back to other code, which must not be measured by mistake. */
export async function assertCode(page: Page, expected: 'shipped' | 'edited'): Promise<void> {
  const [problem] = await page.locator('[data-problem]').allInnerTexts();
  if (problem !== undefined) throw new MeasurementFailure(problem.replace(/\s+/g, ' '));
  const actual = await getStage(page).getAttribute('data-code');
  if (actual !== expected) {
    throw new MeasurementFailure(`data-code is "${actual}", expected "${expected}".`);
  }
}

export async function setRunning(page: Page, isRunning: boolean): Promise<void> {
  const stage = getStage(page);
  if (((await stage.getAttribute('data-status')) === 'running') === isRunning) return;
  await stage.press('p');
  const status = isRunning ? 'running' : 'paused';
  await stage
    .and(page.locator(`[data-status="${status}"]`))
    .or(page.locator('[data-problem]'))
    .first()
    .waitFor();
}
