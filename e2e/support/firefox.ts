import { existsSync } from 'node:fs';
import { expect } from '@playwright/test';
import type { Page } from 'puppeteer-core';
import { onPath } from '../../scripts/support/on-path.mjs';

const ON_MAC = '/Applications/Firefox.app/Contents/MacOS/firefox';
const COMMAND_KEY = process.platform === 'darwin' ? 'Meta' : 'Control';

/** A path that is set but wrong fails the test. It does not skip it. */
export const FIREFOX =
  process.env.FIREFOX_PATH || onPath(['firefox-esr', 'firefox']) || [ON_MAC].find(existsSync);

/** Runs in the page. Firefox hides the data of a ClipboardEvent that a script made. */
export function pasteIntoFocus(text: string): void {
  const paste = Object.assign(new Event('paste'), { clipboardData: { getData: () => text } });
  document.activeElement!.dispatchEvent(paste);
}

/** A lesson in Firefox. Playwright drives only its own build of it, so this is Puppeteer's page. */
export class FirefoxLesson {
  constructor(readonly page: Page) {}

  async open(url: string) {
    await this.page.goto(url);
    await this.page.waitForSelector('[data-game] [data-hud][data-value]');
  }

  text(selector: string) {
    return this.page.evaluate((s) => document.querySelector(s)?.textContent, selector);
  }

  data(name: 'status' | 'code' | 'tick') {
    return this.page.$eval('[data-game]', (stage, n) => stage.getAttribute(`data-${n}`), name);
  }

  has(name: 'status' | 'code' | 'tick', value: string) {
    const seen = async () => ({
      [name]: await this.data(name),
      problem: (await this.text('[data-problem]')) ?? '',
    });
    return expect.poll(seen, { timeout: 30_000 }).toEqual({ [name]: value, problem: '' });
  }

  async press(key: 'Enter' | 'p' | 'n' | 'b' | 'ArrowUp') {
    await this.page.focus('[data-game]');
    await this.page.keyboard.press(key);
  }

  click(name: string) {
    const stageButton = `//*[@data-game]//button[@aria-label="${name}" or .="${name}"]`;
    return this.page.locator(`::-p-xpath(${stageButton})`).click();
  }

  /** Makes `code` line 2 of a listing, in place of what an earlier call put there. */
  type(id: string, code: string) {
    return this.rewrite(id, (text) => {
      const [first, ...rest] = text.split('\n').filter((line) => !line.endsWith('// typed'));
      return [first, `${code} // typed`, ...rest].join('\n');
    });
  }

  /** Pastes what `change` makes of a listing's text over it. */
  async rewrite(id: string, change: (text: string) => string) {
    const { keyboard } = this.page;
    const root = `[data-snippet="${id}"]`;
    await this.page.locator(`${root} :is(pre, .cm-line)`).click();
    await this.page.waitForSelector(`${root} .cm-content:focus`);
    const lines = await this.page.$$eval(`${root} .cm-line`, (all) =>
      all.map((line) => line.textContent),
    );
    await keyboard.down(COMMAND_KEY);
    await keyboard.press('a');
    await keyboard.up(COMMAND_KEY);
    await this.page.evaluate(pasteIntoFocus, change(lines.join('\n')));
  }
}
