import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';

export { expect };

/** Fails any test in which the page throws, or asks anything of another origin. */
export const test = base.extend<{ faults: string[]; typeHints: boolean }>({
  // TypeScript takes seconds of a core to start, so only the tests that ask for it get its worker.
  typeHints: [false, { option: true }],
  context: async ({ context, typeHints }, run) => {
    if (!typeHints) {
      await context.addInitScript(() => {
        globalThis.Worker = class extends Worker {
          constructor(url: string | URL, options?: WorkerOptions) {
            if (options?.name === 'type-hints') throw new Error('This test has no type hints.');
            super(url, options);
          }
        };
      });
    }
    await run(context);
  },
  faults: [
    async ({ context, baseURL }, run) => {
      const faults: string[] = [];
      context.on('weberror', (error) => faults.push(`threw: ${error.error().message}`));
      context.on('request', (request) => {
        const { protocol, port } = new URL(request.url());
        if (protocol.startsWith('http') && port !== new URL(baseURL!).port) {
          faults.push(`left the origin: ${request.url()}`);
        }
      });
      await run(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export class Listing {
  readonly root: Locator;
  readonly editor: Locator;
  readonly problem: Locator;

  constructor(
    readonly page: Page,
    id: string,
  ) {
    this.root = page.locator(`[data-snippet="${id}"], [data-file="${id}"]`).first();
    this.editor = this.root.locator('.cm-content');
    this.problem = this.root.locator('[data-problem]');
  }

  button(name: string) {
    return this.root.getByRole('button', { name, exact: true });
  }

  async open() {
    await this.root.locator('pre.code, .cm-line').first().click();
    await expect(this.editor).toBeFocused();
  }

  async text() {
    await this.root.scrollIntoViewIfNeeded();
    const lines = await this.root.locator('.cm-line, pre.code > code > span').allTextContents();
    return lines.join('\n');
  }

  /** The middle of the first `text` in the code, in the window. */
  async pointAt(text: string) {
    await this.root.scrollIntoViewIfNeeded();
    return this.root.locator('.cm-content, pre.code').evaluate((code, text) => {
      const walker = document.createTreeWalker(code, NodeFilter.SHOW_TEXT);
      while (!walker.nextNode()!.textContent!.includes(text));
      const range = document.createRange();
      const at = walker.currentNode.textContent!.indexOf(text);
      range.setStart(walker.currentNode, at);
      range.setEnd(walker.currentNode, at + text.length);
      const { x, y, width, height } = range.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    }, text);
  }

  /** Pastes `text` over the whole listing. */
  async write(text: string) {
    await this.open();
    await this.page.keyboard.press('ControlOrMeta+a');
    await this.page.keyboard.insertText(text);
  }

  async replace(old: string | RegExp, text: string) {
    const before = await this.text();
    expect(before).toMatch(old);
    await this.write(before.replace(old, () => text));
  }

  /** Puts `code` on line 2, which in a listing of one function is the top of its body. */
  async prepend(code: string) {
    await this.replace(/\n/, `\n${code}\n`);
  }
}

export class Lesson {
  readonly stage: Locator;

  constructor(readonly page: Page) {
    this.stage = page.locator('[data-game]').first();
  }

  static async open(page: Page, slug = 'snake', locale = 'en') {
    await page.goto(`/${locale}/lessons/${slug}`);
    const lesson = new Lesson(page);
    await lesson.loaded();
    return lesson;
  }

  async loaded() {
    await expect(this.stage.locator('[data-hud][data-value]').first()).toBeAttached();
    await expect(this.stage.locator('canvas').first()).toHaveAttribute('width');
    await this.page.waitForFunction(() => !document.querySelector('[data-fold]'));
  }

  listing(id: string) {
    return new Listing(this.page, id);
  }

  button(name: string) {
    return this.stage.getByRole('button', { name, exact: true });
  }

  hud(name: string) {
    return this.stage.locator(`[data-hud="${name}"]`);
  }

  async tick() {
    return Number(await this.stage.getAttribute('data-tick'));
  }

  is(status: string) {
    return expect(this.stage).toHaveAttribute('data-status', status);
  }

  runs(code: 'shipped' | 'edited') {
    return expect(this.stage).toHaveAttribute('data-code', code);
  }

  async press(...keys: string[]) {
    await this.stage.focus();
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Makes exactly `count` ticks, one key press each. */
  async step(count = 1) {
    const tick = (await this.tick()) + count;
    await this.press(...Array(count).fill('n'));
    await expect(this.stage).toHaveAttribute('data-tick', String(tick));
  }

  /** Waits for the game to make a few more ticks. */
  async keepsMoving() {
    const tick = await this.tick();
    await expect.poll(() => this.tick()).toBeGreaterThan(tick + 1);
  }

  /** What a screen reader last heard. */
  get announcement() {
    return this.stage.locator('[role="status"].visually-hidden');
  }

  /** The canvas that shows the game: the page's, or the one in the sandbox's frame. */
  async findVisibleCanvas() {
    const isSandboxed = (await this.stage.getAttribute('data-sandboxed')) !== null;
    const root = isSandboxed ? this.stage.locator('iframe').contentFrame() : this.stage;
    return root.locator('canvas').first();
  }

  /** The canvas's colour, as `#rrggbb`, at a share of its width and height. */
  async colourAt(x: number, y: number) {
    return (await this.findVisibleCanvas()).evaluate(readColour, [x, y]);
  }
}

/** Runs in a page or a frame. A canvas that a worker draws on can be copied, but not read. */
function readColour(canvas: HTMLCanvasElement, [x, y]: number[]): string {
  const context = new OffscreenCanvas(1, 1).getContext('2d')!;
  context.drawImage(canvas, -Math.floor(x * canvas.width), -Math.floor(y * canvas.height));
  const channels = [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** Lets `count` screen refreshes pass: the way to see that something does not happen. */
export function frames(page: Page, count: number) {
  return page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

export const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** `checks` are axe's tags, or else the names of its rules. */
export async function expectAccessible(page: Page, within = 'html', checks = WCAG) {
  const { violations } = await new AxeBuilder({ page })
    .include(within)
    .exclude('iframe')
    .options({ runOnly: checks, resultTypes: ['violations'] })
    .analyze();
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`)),
  ).toEqual([]);
}
