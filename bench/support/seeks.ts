import type { Page } from '@playwright/test';
import { getStage } from './stage';

const SEEK_INTERVAL_MS = 50;

export async function getLastTick(page: Page): Promise<number> {
  return Number(await getTimeline(page).getAttribute('max'));
}

const getTimeline = (page: Page) => getStage(page).locator('[aria-label="Position in the run"]');

/** From the timeline's input event until `tick` is on show and its picture has been rasterised. */
export async function timeSeek(page: Page, tick: number): Promise<number> {
  return getTimeline(page).evaluate(
    async (slider: HTMLInputElement, { tick, delayMs }) => {
      await new Promise((resolve) => setTimeout(resolve, delayMs));
      const stage = slider.closest<HTMLElement>('[data-game]')!;
      const readClock = () => performance.timeOrigin + performance.now();
      const tickShown = new Promise<number>((resolve, reject) => {
        const timer = setTimeout(() => {
          reject(new Error(`data-tick is ${stage.dataset.tick} after a seek to ${tick}.`));
        }, 30_000);
        const observer = new MutationObserver(() => {
          if (Number(stage.dataset.tick) !== tick) return;
          observer.disconnect();
          clearTimeout(timer);
          resolve(readClock());
        });
        observer.observe(stage, { attributeFilter: ['data-tick'] });
      });

      const startMs = readClock();
      slider.valueAsNumber = tick;
      slider.dispatchEvent(new Event('input', { bubbles: true }));
      const tickShownMs = await tickShown;
      const picture = await window.benchProbe.waitForPicture(startMs);
      return Math.max(tickShownMs, picture.atMs) - startMs;
    },
    { tick, delayMs: SEEK_INTERVAL_MS },
  );
}
