// Boucle and its three peers, each holding the same text and driven in the same way.

import type { Page } from '@playwright/test';
import { transform } from 'sucrase';
import { readText } from '@/lib/content/files';
import { readProject } from '@/lib/content/project';
import type { Bench } from './bench';
import { createProbeScript } from './probe';
import { servePeer } from './serve';

export interface Editor {
  name: string;
  url: string;
  /** The selector of the text that is edited. */
  field: string;
  /** A page on which `code` is in the editor, and running. */
  open(code: string, playing: boolean): Promise<Page>;
  /** Pastes `code` over the whole text. */
  write(page: Page, code: string): Promise<void>;
  close(): void;
}

const LISTING = '[data-snippet="snake/colours"]';
const PARTS = ['colours', 'state', 'draw', 'draw-fruit', 'speed'];

/** Snake's own code, colours first, filled out to `lines`. */
export function gameOf(lines: number): string {
  const { listings } = readProject('snake');
  const shapes = readText('games/snake/shapes.ts').replace(/^import.*\n\n/, '');
  return padded([...PARTS.map((name) => listings[`snake/${name}`].text), shapes].join('\n'), lines);
}

export function padded(code: string, lines: number): string {
  const length = Math.max(0, lines - code.split('\n').length);
  return code + Array.from({ length }, (_, i) => `\nconst n${i} = ${i} * 2;`).join('');
}

async function paste(page: Page, field: string, code: string): Promise<void> {
  await page.locator(field).press('Control+a');
  await page.keyboard.insertText(code);
  // react-live reads its text when a key comes up.
  await page.keyboard.press('Shift');
}

export function boucle(bench: Bench): Editor {
  const field = `${LISTING} .cm-content`;
  const url = `${bench.site}/en/lessons/snake`;
  const write = (page: Page, code: string) => paste(page, field, `${code}\n`);
  async function open(code: string, playing: boolean): Promise<Page> {
    const page = await bench.newPage();
    await page.addInitScript(createProbeScript());
    await page.goto(url, { waitUntil: 'networkidle' });
    if (playing) await page.getByRole('button', { name: 'Autopilot', exact: true }).first().click();
    await page.locator(`${LISTING} pre`).click();
    await write(page, code);
    await page.waitForSelector('[data-code="edited"]');
    return page;
  }
  return { name: 'Boucle', url, field, open, write, close() {} };
}

const PEERS = [
  { name: 'react-live', file: 'react-live.jsx', field: 'pre[contenteditable]' },
  {
    name: 'Playground Elements',
    file: 'playground.js',
    field: '.cm-content',
    folder: 'playground-elements',
  },
  {
    name: 'Sandpack',
    file: 'sandpack.jsx',
    field: '.cm-content',
    folder: 'static-browser-server/out/preview',
    // Its one template that needs no other host has no compiler.
    untyped: true,
  },
];

export function peers(bench: Bench): Promise<Editor[]> {
  return Promise.all(
    PEERS.map(async ({ name, file, field, folder, untyped }): Promise<Editor> => {
      const { url, close } = await servePeer(file, folder);
      const text = (code: string) =>
        untyped
          ? transform(code, { transforms: ['typescript'], disableESTransforms: true }).code
          : code;

      async function open(code: string, playing: boolean): Promise<Page> {
        const page = await (folder ? bench.newProfilePage() : bench.newPage());
        await page.addInitScript(createProbeScript());
        await page.goto(url);
        await page.evaluate(
          `window.playing = ${playing}; openEditor(${JSON.stringify(text(code))})`,
        );
        await page.waitForFunction(() => window.benchProbe.pictures.length > 0);
        return page;
      }
      const write = (page: Page, code: string) => paste(page, field, text(code));
      return { name, url, field, open, write, close };
    }),
  );
}
