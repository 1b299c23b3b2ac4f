import type { State } from '@/games/lander/state';

// #region gravity
export function applyGravity(craft: State, seconds: number): void {
  const kept = Math.exp(-seconds / 2);
  const terminal = 2 * craft.settings.gravity;
  craft.vx *= kept;
  craft.vy = terminal + (craft.vy - terminal) * kept;
}
// #endregion
