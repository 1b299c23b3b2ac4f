import type { Colours } from '@/games/snake/colours';
import { disc } from '@/games/snake/shapes';
import type { State } from '@/games/snake/state';

// #region draw-fruit
export function drawFruit(
  context: CanvasRenderingContext2D,
  { fruit, gold = 0 }: State & { gold?: number },
  colours: Colours,
): void {
  if (fruit === null) return;
  const halo = 0.5 + 0.06 * Math.min(gold, 10);

  if (gold > 0) disc(context, fruit, halo, '#d99a0050');
  disc(context, fruit, 0.38, gold > 0 ? '#d99a00' : colours.fruit);
}
// #endregion
