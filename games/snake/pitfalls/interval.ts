import type { LoopedGame } from '@/lib/engine/clock';

// #region loop
export function startGame(game: LoopedGame): void {
  setInterval(() => {
    game.tick();
    game.draw();
  }, game.tickMs());
}
// #endregion
