import { createCanvas, type Canvas } from '@napi-rs/canvas';
import type { LoadedGame } from '@/lib/content/check/game';
import type { Theme } from '@/lib/engine/game';
import { paint } from '@/lib/engine/paint';
import { createMoment } from '@/lib/engine/simulation';
import { publishCached } from './cache';

const SCREEN = { width: 400, height: 400, pixelRatio: 2, reducedMotion: false };

/** Has a game draw its `poster` scene. */
export function drawGame({ main: game }: LoadedGame, theme: Theme): Canvas {
  const config = { seed: 1, settings: {}, scene: game.scenes.poster && 'poster' };
  const moment = createMoment(game, config);
  const canvas = createCanvas(1, 1);
  const context = canvas.getContext('2d') as unknown as CanvasRenderingContext2D;
  paint(context, { ...SCREEN, theme }, game, moment);
  return canvas;
}

/** A game's picture in each theme, for the catalogue and for readers without JavaScript. */
export async function publishPosters(game: LoadedGame): Promise<Record<Theme, string>> {
  const { game: name, files } = game.project;
  const poster = (theme: Theme) =>
    publishCached(`${name}-${theme}.webp`, files, () => drawGame(game, theme).encode('webp', 88));
  const [light, dark] = await Promise.all([poster('light'), poster('dark')]);
  return { light, dark };
}
