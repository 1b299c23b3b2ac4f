import type { Game, Theme } from './game';
import type { Moment } from './simulation';

/** A square part of a picture. Each number is a share of the whole. */
export interface Frame {
  left: number;
  top: number;
  size: number;
}

export const WHOLE: Frame = { left: 0, top: 0, size: 1 };

/** The canvas as the reader sees it, in CSS pixels. */
export interface Screen {
  width: number;
  height: number;
  pixelRatio: number;
  theme: Theme;
  reducedMotion: boolean;
  /** Show this part of the game's overview, and not what its own camera would. */
  overview?: Frame;
}

// #region sharp
export function fitCanvas(
  context: CanvasRenderingContext2D,
  { width, height, pixelRatio }: Screen,
): void {
  const { canvas } = context;
  const across = Math.round(width * pixelRatio);
  const down = Math.round(height * pixelRatio);

  if (canvas.width !== across) canvas.width = across;
  if (canvas.height !== down) canvas.height = down;

  context.reset();
  context.scale(across / width, down / height);
}
// #endregion

export function paint(
  context: CanvasRenderingContext2D,
  screen: Screen,
  game: Game,
  { state, fraction, sinceEndMs }: Moment,
  scenery: unknown = game.createScenery?.(),
): void {
  const { theme, reducedMotion, overview } = screen;
  const { left, top, size } = overview ?? WHOLE;
  const width = screen.width / size;
  const height = screen.height / size;
  const { finaleMs = 0 } = game;
  fitCanvas(context, screen);
  context.translate(-left * width, -top * height);
  game.draw(context, state, {
    width,
    height,
    colours: game.colours[theme],
    fraction: reducedMotion ? 1 : fraction,
    reducedMotion,
    overview: overview !== undefined,
    sinceEndMs: reducedMotion
      ? finaleMs
      : Math.min(sinceEndMs, finaleMs),
    scenery,
  });
}
