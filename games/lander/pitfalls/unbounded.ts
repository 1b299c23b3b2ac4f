import type { Ticker } from '@/lib/engine/clock';

// #region reserve
export function spendTime(
  reserveMs: number,
  elapsedMs: number,
  game: Ticker,
): number {
  let owedMs = reserveMs + elapsedMs;

  while (owedMs >= game.tickMs()) {
    owedMs -= game.tickMs();
    game.tick();
  }
  return owedMs;
}
// #endregion
