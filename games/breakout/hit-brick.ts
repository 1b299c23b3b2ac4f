import type { State } from './state';
import type { Brick } from './world';

// #region hit-brick
export function hitBrick(state: State, brick: Brick): void {
  state.bricks = state.bricks.filter((other) => other !== brick);
  state.broken.push({ brick, at: state.ticks });
  state.streak += 1;
  state.score += state.streak;
}
// #endregion
