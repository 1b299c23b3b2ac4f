import type { State } from '@/games/breakout/state';
import type { Brick } from '@/games/breakout/world';

// #region hit-brick
type ToughBrick = Brick & { cracked?: boolean };

export function hitBrick(state: State, brick: ToughBrick): void {
  if (brick.row <= 2 && !brick.cracked) {
    brick.cracked = true;
    return;
  }

  state.bricks = state.bricks.filter((other) => other !== brick);
  state.broken.push({ brick, at: state.ticks });
  state.streak += 1;
  state.score += state.streak;
}
// #endregion
