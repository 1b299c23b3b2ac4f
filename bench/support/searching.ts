import type { Page } from '@playwright/test';
import { rareWord } from './invented-prose';

const withTypo = (word: string): string => word.slice(0, 2) + word.slice(3);

/** Common words, rare ones, code, beginnings and typos. None is asked twice. */
export const QUERIES = [
  ...['gravity', 'the', 'time reserve', 'colision', 'requestAnimationFrame', 'spendtme', 'st'],
  ...['how does the snake turn', 'TORNADO wind', 'basket', 'vélocity', 'drop score', 'fram'],
  ...[3, 30, 60, 100].map(rareWord),
  ...[7, 40, 70].map((rank) => withTypo(rareWord(rank))),
  ...[9, 90].map((rank) => `${rareWord(rank)} of the ${rareWord(rank + 1).slice(0, 4)}`),
];

/** From the input event until the results are in the page, fetches included. */
export async function timeSearch(page: Page, query: string): Promise<number> {
  const answered = await page.evaluateHandle((query) => {
    let startMs = 0;
    // An answer from files at hand is in the page before the event has finished bubbling.
    const first = { once: true, capture: true };
    addEventListener('input', ({ timeStamp }) => (startMs = timeStamp), first);
    const ms = new Promise<number>((resolve) => {
      const observer = new MutationObserver(() => {
        const list = document.getElementById('search-results');
        if (list?.dataset.query !== query) return;
        observer.disconnect();
        resolve(list.childElementCount > 0 ? performance.now() - startMs : NaN);
      });
      observer.observe(document.body, { subtree: true, attributeFilter: ['data-query'] });
    });
    return { ms };
  }, query);
  await page.locator('dialog').getByRole('combobox').fill(query);
  const ms = await answered.evaluate(({ ms }) => ms);
  if (Number.isNaN(ms)) throw new Error(`The search found nothing for "${query}".`);
  return ms;
}
