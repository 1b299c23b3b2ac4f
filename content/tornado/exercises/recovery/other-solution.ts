import { CALM } from '@/games/tornado/ground/settings';
import type { State } from '@/games/tornado/ground/state';

// #region damage
export function hurt(game: State, wind: number): void {
  const excess = wind - CALM;
  game.health += excess < 0 ? 0.25 : -0.001 * excess * excess;
  if (game.health > 100) game.health = 100;
  if (game.health > 0) return;
  game.health = 0;
  game.outcome = 'wind';
}
// #endregion
