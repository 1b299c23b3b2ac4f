// The picture that a chat or a social site shows beside a link: a title, and the game itself.

import { createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';
import type { CheckedLesson } from '@/lib/content/check';
import type { LoadedGame } from '@/lib/content/check/game';
import { readText } from '@/lib/content/files';
import { lessonNumber } from '@/lib/content/labels';
import { PREVIEW_SIZE } from '@/lib/content/preview';
import type { Locale } from '@/lib/i18n/locales';
import { publishCached } from './cache';
import { drawGame } from './pictures';

const { width: WIDTH, height: HEIGHT } = PREVIEW_SIZE;
const MARGIN = 56;
const TEXT_WIDTH = WIDTH - HEIGHT - 2 * MARGIN;
const COLOURS = { paper: '#fbf9f4', ink: '#1e1c17', muted: '#625d51' };

const FONTS = {
  fraunces: '@fontsource/fraunces/files/fraunces-latin-500-normal.woff2',
  'instrument-sans':
    '@fontsource-variable/instrument-sans/files/instrument-sans-latin-wght-normal.woff2',
};
for (const [family, file] of Object.entries(FONTS)) {
  GlobalFonts.registerFromPath(`node_modules/${file}`, family);
}

interface Words {
  eyebrow: string;
  accent: string;
  title: string;
  summary: string;
}

export function publishLessonPreview({ slug, game, texts }: CheckedLesson, locale: Locale) {
  const { lesson } = texts[locale];
  const { title, summary, accent } = lesson;
  const words = { eyebrow: lessonNumber(lesson), accent: accent.light, title, summary };
  return publishPreview(`${slug}-${locale}.jpg`, words, [game]);
}

export function publishHomePreview(lessons: CheckedLesson[], locale: Locale) {
  const { home } = JSON.parse(readText(`content/messages/home/${locale}.json`));
  const title = home.heading.replaceAll(/<\/?em>/g, '');
  const words = { eyebrow: '', accent: COLOURS.ink, title, summary: home.tagline };
  const games = lessons.slice(0, 4).map(({ game }) => game);
  return publishPreview(`boucle-${locale}.jpg`, words, games);
}

function publishPreview(name: string, words: Words, games: LoadedGame[]): Promise<string> {
  return publishCached(name, [words, games.map(({ project }) => project.files)], () => {
    const canvas = createCanvas(WIDTH, HEIGHT);
    const context = canvas.getContext('2d');
    context.fillStyle = COLOURS.paper;
    context.fillRect(0, 0, WIDTH, HEIGHT);
    drawWords(context, words);
    drawGames(context, games);
    return canvas.encode('jpeg', 88);
  });
}

/** One game fills the square. Several share it in quarters, light and dark by turns. */
function drawGames(context: SKRSContext2D, games: LoadedGame[]): void {
  const across = games.length > 1 ? 2 : 1;
  const size = HEIGHT / across;
  for (let tile = 0; tile < across ** 2; tile++) {
    const [column, row] = [tile % across, Math.floor(tile / across)];
    const picture = drawGame(games[tile % games.length], column === row ? 'dark' : 'light');
    context.drawImage(picture, WIDTH - HEIGHT + column * size, row * size, size, size);
  }
}

function drawWords(context: SKRSContext2D, { eyebrow, accent, title, summary }: Words): void {
  function setStyle(family: string, size: number, weight: number, colour: string): void {
    context.font = `${size}px ${family}`;
    context.fontVariationSettings = `'wght' ${weight}`;
    context.fillStyle = colour;
  }

  // The text stands on the bottom margin, so each block is set above the one before.
  let bottom = HEIGHT - MARGIN;
  function stack(text: string, lineHeight: number, mostLines: number): void {
    const lines = wrap(context, text);
    if (lines.length > mostLines) lines.splice(mostLines - 1, Infinity, `${lines[mostLines - 1]}…`);
    for (const line of lines.reverse()) {
      context.fillText(line, MARGIN, bottom, TEXT_WIDTH);
      bottom -= lineHeight;
    }
  }

  setStyle('fraunces', 38, 500, COLOURS.ink);
  context.fillText('Boucle', MARGIN, MARGIN + 30);
  setStyle('instrument-sans', 26, 400, COLOURS.muted);
  stack(summary, 36, 5);
  bottom -= 22;
  const size = title.length > 14 ? 58 : 72;
  setStyle('fraunces', size, 500, COLOURS.ink);
  stack(title, size * 1.08, 3);
  setStyle('instrument-sans', 24, 600, accent);
  stack(eyebrow, 0, 1);
}

function wrap(context: SKRSContext2D, text: string): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    const fits = lines.length > 0 && context.measureText(longer).width <= TEXT_WIDTH;
    if (fits) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
