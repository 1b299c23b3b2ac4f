import type { Locator, Page } from '@playwright/test';
import { expect, expectAccessible, frames, WCAG } from './lesson';

const PHONE = { width: 320, height: 640 };
/** A window of 1440 by 900 pixels, at 200%. */
export const ZOOMED = { width: 720, height: 450 };

/** Nothing makes the page, or a dialog over it, scroll sideways. It leaves the window narrow. */
export async function expectReflow(page: Page) {
  for (const size of [ZOOMED, PHONE]) {
    await page.setViewportSize(size);
    const overflow = () =>
      page
        .locator('html, dialog[open]')
        .evaluateAll((all) => Math.max(...all.map((box) => box.scrollWidth - box.clientWidth)));
    await expect.poll(overflow, `${page.url()} at ${size.width} px`).toBe(0);
  }
}

/** All of axe in the light theme, then in a narrow dark window the rules that those two can break. */
export async function audit(page: Page, within = 'html') {
  const wide = page.viewportSize()!;
  await expectAccessible(page, within, [...WCAG, 'best-practice']);
  await setTheme(page, 'dark');
  await expectReflow(page);
  await expectAccessible(page, within, [
    'color-contrast',
    'target-size',
    'scrollable-region-focusable',
    'button-name',
  ]);
  await setTheme(page, 'light');
  await page.setViewportSize(wide);
}

export async function setTheme(page: Page, colorScheme: 'light' | 'dark') {
  await page.emulateMedia({ colorScheme });
  await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
  await frames(page, 1);
}

/** Scrolls to each part of a lesson that loads on demand, and waits for its controls. */
export async function loadFigures(page: Page) {
  for (const part of await page.locator('article figure.needs-script, #comments').all()) {
    await part.evaluate((element) => element.scrollIntoView());
    await expect(part.locator('button, input').first()).toBeAttached();
  }
}

/** Whether some of the focused element is in the window, and under neither the header nor the dock. */
function isInSight(focused: Element): boolean {
  const bars = [...document.querySelectorAll('body > header, [data-docked] > *')];
  const ceiling = bars.some((bar) => bar.contains(focused))
    ? 0
    : Math.max(...bars.map((bar) => bar.getBoundingClientRect().bottom));
  const { top, bottom } = focused.getBoundingClientRect();
  return bottom > ceiling && top < innerHeight;
}

const MOST_STOPS = 600;

/** Presses `key` until `goal` has the focus. Gives the stops at which the focus was out of sight. */
export async function walkTo(goal: Locator, key: 'Tab' | 'Shift+Tab'): Promise<string[]> {
  const page = goal.page();
  const check = await page.evaluateHandle<typeof isInSight>(`(${isInSight})`);
  const target = await goal.elementHandle();
  const unseen: string[] = [];
  for (let stop = 0; stop < MOST_STOPS; stop++) {
    await page.keyboard.press(key);
    const { arrived, hidden } = await check.evaluate((isInSight, target) => {
      const focused = document.activeElement!;
      const hidden = !isInSight(focused) && focused.outerHTML.slice(0, 150);
      return { arrived: focused === target, hidden };
    }, target);
    if (hidden) unseen.push(hidden);
    if (arrived) return unseen;
  }
  throw new Error(`${key} never reaches ${goal}.`);
}
