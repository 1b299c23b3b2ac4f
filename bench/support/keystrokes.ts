import type { Page } from '@playwright/test';
import { median } from './rows';

const BETWEEN_KEYS_MS = 120;

export interface Times {
  /** Until the new picture is drawn. */
  picture: number;
  /** Until the first frame with the typed character in it begins. */
  character: number;
}

declare const window: Window & { nextKey: Promise<Times> };

/** Times the next key press. Its picture is the first that is `blue`, or any if that is 0. */
function watchNextKey(blue: number): void {
  let pressedMs = Infinity;
  const picture = new Promise<number>((resolve, reject) => {
    function handleKey({ timeStamp }: Event): void {
      pressedMs = performance.timeOrigin + timeStamp;
      window.benchProbe
        .waitForPicture(pressedMs, blue || undefined)
        .then(({ atMs }) => resolve(atMs - pressedMs), reject);
    }
    addEventListener('keydown', handleKey, { once: true, capture: true });
  });

  const character = new Promise<number>((resolve) => {
    let field = document.activeElement!;
    while (field.shadowRoot?.activeElement) field = field.shadowRoot.activeElement;
    const observer = new MutationObserver(() => {
      if (pressedMs === Infinity) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve(performance.timeOrigin + performance.now() - pressedMs));
    });
    observer.observe(field, { subtree: true, childList: true, characterData: true });
  });

  window.nextKey = picture.then(async (picture) => ({ picture, character: await character }));
}

/** What Playwright's pages and Puppeteer's have in common. */
export interface Typist {
  keyboard: Pick<Page['keyboard'], 'down' | 'up' | 'press'>;
  evaluate<Result>(inPage: (blue: number) => Result, blue: number): Promise<Awaited<Result>>;
}

/** Retypes the digit before the caret, and gives the median times. */
export async function timeKeystrokes(
  page: Typist,
  edits: number,
  blueOf: (digit: number) => number = () => 0,
): Promise<Times> {
  const times: Times[] = [];
  for (let edit = 0; edit < edits; edit++) {
    const digit = edit % 10;
    await page.keyboard.down('Shift');
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.up('Shift');
    await page.evaluate(watchNextKey, blueOf(digit));
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_KEYS_MS));
    await page.keyboard.press(String(digit));
    times.push(await page.evaluate(() => window.nextKey, 0));
  }
  return {
    picture: median(times.map(({ picture }) => picture)),
    character: median(times.map(({ character }) => character)),
  };
}
