import type { Locator, Page } from '@playwright/test';
import { expect } from './lesson';

/** Opens a stage's Share dialog, in either language. */
export async function openDialog(stage: Locator): Promise<Locator> {
  await stage.getByRole('button', { name: /^(Share|Partager)$/ }).click();
  return stage.page().getByRole('dialog');
}

/** The link to the moment on a stage. */
export async function linkOf(stage: Locator): Promise<string> {
  const field = (await openDialog(stage)).getByRole('textbox');
  await expect(field).toHaveValue(/#share=/);
  const link = await field.inputValue();
  await stage.page().keyboard.press('Escape');
  return link;
}

export function arrival(page: Page) {
  const card = page.locator('[data-shared]');
  return {
    card,
    is: (phase: string) => expect(card).toHaveAttribute('data-shared', phase),
    press: (name: string) => card.getByRole('button', { name }).click(),
  };
}

/** As a click on a link to this same page does. */
export function followLink(page: Page, link: string): Promise<string> {
  return page.evaluate((hash) => (location.hash = hash), link.slice(link.indexOf('#')));
}

export function readings(stage: Locator): Promise<(string | null)[]> {
  return stage
    .locator('[data-hud]:not([data-hud="best"])')
    .evaluateAll((all) => all.map((each) => each.getAttribute('data-value')));
}
