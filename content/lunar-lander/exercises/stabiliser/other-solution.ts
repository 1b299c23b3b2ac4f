import type { State } from '@/games/lander/state';

// #region steer
export function steer(craft: State, dt: number): void {
  const { left, right } = craft.held;
  const most = 45 * dt;
  const upright = 360 * Math.round(craft.angle / 360);
  const wanted =
    left || right
      ? craft.angle + (right ? 90 : 0) - (left ? 90 : 0)
      : upright;
  craft.angle += Math.max(
    -most,
    Math.min(most, wanted - craft.angle),
  );
}
// #endregion
