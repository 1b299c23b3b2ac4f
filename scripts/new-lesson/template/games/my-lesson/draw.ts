import type { View } from '@/lib/engine/game';
import { BASKET_REACH, BASKET_Y, SIZE, type State } from './state';

export type Colours = typeof COLOURS.light;

export const COLOURS = {
  light: { sky: '#fbeedd', basket: '#a04a12', drop: '#1d6fb8' },
  dark: { sky: '#221a14', basket: '#f5b070', drop: '#8fc6ff' },
};

// #region draw
export function draw(
  context: CanvasRenderingContext2D,
  { basketX, drop }: State,
  { width, height, colours }: View<Colours>,
): void {
  context.scale(width / SIZE, height / SIZE);
  context.fillStyle = colours.sky;
  context.fillRect(0, 0, SIZE, SIZE);

  context.fillStyle = colours.drop;
  context.beginPath();
  context.arc(drop.x, drop.y, 2.5, 0, 2 * Math.PI);
  context.fill();

  context.fillStyle = colours.basket;
  context.beginPath();
  context.arc(basketX, BASKET_Y, BASKET_REACH, 0, Math.PI);
  context.fill();
}
// #endregion
