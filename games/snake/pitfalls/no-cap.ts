import type { Ticker } from '@/lib/engine/clock';

// #region reserve
export function spendTime(
  reserveMs: number,
  elapsedMs: number,
  game: Ticker,
): number {
  reserveMs += elapsedMs;

  while (reserveMs >= game.tickMs()) {
    reserveMs -= game.tickMs();
    game.tick();
  }
  return reserveMs;
}
// #endregion
