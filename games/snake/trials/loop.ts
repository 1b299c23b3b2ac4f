import { spendTime, type LoopedGame } from '@/lib/engine/clock';

// This loop runs in a simulated browser, on that browser's clock.
/* eslint-disable no-restricted-globals */

// #region loop
export function startGame(game: LoopedGame): void {
  let reserveMs = 0;
  let lastMs = performance.now();

  function frame(nowMs: number): void {
    reserveMs = spendTime(reserveMs, nowMs - lastMs, game);
    lastMs = nowMs;
    game.draw(reserveMs / game.tickMs());
    requestAnimationFrame(frame);
  }
  requestAnimationFrame(frame);
}
// #endregion
