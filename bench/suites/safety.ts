// What an edit can cost a reader, in Boucle and in each peer. A figure of 1 is yes, and 0 is no.

import type { Page } from '@playwright/test';
import { boucle, gameOf, peers, type Editor } from '../support/editors';
import type { Row, Suite } from '../support/rows';

const SETTLE_MS = 2000;
const GAME = gameOf(120);
const withBoard = (colour: string): string => GAME.replace("'#eef3df'", colour);

/** The game's tick, in whichever frame it is. A frame that is stuck gives none. */
function tickOf(page: Page): Promise<number | undefined> {
  const ticks = page
    .frames()
    .map((frame) => frame.locator('[data-tick]').first().getAttribute('data-tick'));
  const silence = new Promise<undefined>((resolve) => setTimeout(resolve, SETTLE_MS));
  return Promise.race([Promise.any(ticks).then(Number, () => undefined), silence]);
}

async function untilBlue(page: Page, ...blues: number[]): Promise<number | undefined> {
  const shown = (blues: number[]) =>
    blues.find((blue) => blue === window.benchProbe.pictures.at(-1)?.blue);
  return (await page.waitForFunction(shown, blues)).jsonValue();
}

async function keepsState(editor: Editor, page: Page): Promise<boolean> {
  await page.waitForTimeout(SETTLE_MS);
  const before = await tickOf(page);
  await editor.write(page, withBoard("'#eef3d1'"));
  await untilBlue(page, 0xd1);
  return (await tickOf(page))! >= before!;
}

async function hidesStorage(editor: Editor, page: Page): Promise<boolean> {
  await page.evaluate("localStorage.setItem('secret', '#eef3d1')");
  const read = "(() => { try { return localStorage.getItem('secret') } catch {} })() ?? '#eef3d2'";
  await editor.write(page, withBoard(read));
  return (await untilBlue(page, 0xd1, 0xd2)) === 0xd2;
}

async function outlivesLoop(editor: Editor, page: Page): Promise<boolean> {
  // In a page that freezes, the paste itself never ends.
  editor.write(page, `${GAME}\nwhile (true) {}`).catch(() => {});
  await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
  const before = await tickOf(page);
  await new Promise((resolve) => setTimeout(resolve, SETTLE_MS / 2));
  return before !== undefined && ((await tickOf(page)) ?? 0) > before;
}

const TRIALS = {
  "the game's state survives an edit": keepsState,
  "the code cannot read the site's storage": hidesStorage,
  'the game goes on after `while (true) {}`': outlivesLoop,
};

const safety: Suite = async (bench) => {
  const editors = [boucle(bench), ...(await peers(bench))];
  const rows: Row[] = [];
  for (const [measure, trial] of Object.entries(TRIALS)) {
    const results = [];
    for (const editor of editors) {
      const page = await editor.open(GAME, true);
      results.push({ name: editor.name, value: Number(await trial(editor, page)) });
      await page.close();
    }
    const [{ value }, first, ...others] = results;
    rows.push({ measure, value, unit: '', baseline: first, target: { atLeast: 1 } });
    rows.push(...others.map((baseline) => ({ measure: '', value, unit: '', baseline })));
  }
  for (const editor of editors) editor.close();
  return rows;
};

export default safety;
