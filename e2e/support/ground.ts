import type { Locator, Page } from '@playwright/test';
import { expect, Lesson } from './lesson';

/** The tornado lesson's second stage. */
export class Ground extends Lesson {
  override readonly stage: Locator;
  readonly diagnostics: Locator;

  constructor(page: Page) {
    super(page);
    this.stage = page.locator('[data-game]').nth(1);
    this.diagnostics = this.stage.locator('[data-path]');
  }

  static async open(page: Page, locale = 'en') {
    await super.open(page, 'tornado', locale);
    return new Ground(page);
  }

  /** Presses one of the lesson's set-up buttons. */
  async setUp(label: string) {
    await this.page.getByRole('button', { name: label, exact: true }).last().click();
    await this.is('running');
  }

  usesPath(path: string, reason?: string) {
    return expect(
      this.diagnostics.and(
        this.page.locator(`[data-path=${path}]${reason ? `[data-reason=${reason}]` : ''}`),
      ),
    ).toBeVisible({ timeout: 30_000 });
  }

  async value(name: string) {
    return Number(await this.hud(name).getAttribute('data-value'));
  }

  /** How many pixels of the CPU's dust are in the upper `share` of the picture. */
  dustPixels(share = 1) {
    return this.stage.locator('[data-dust=cpu]').evaluate((canvas: HTMLCanvasElement, share) => {
      const { data } = canvas
        .getContext('2d')!
        .getImageData(0, 0, canvas.width, share * canvas.height);
      return data.filter((byte, at) => at % 4 === 3 && byte > 0).length;
    }, share);
  }
}
