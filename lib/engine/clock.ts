export interface Ticker {
  /** The length of the next tick. */
  tickMs(): number;
  tick(): void;
}

/** A game as a hand-written loop sees it. */
export interface LoopedGame extends Ticker {
  /** `fraction` is how far through its move to draw it: all by default. */
  draw(fraction?: number): void;
}

// #region reserve
const MAX_ELAPSED_MS = 100;

export function spendTime(
  reserveMs: number,
  elapsedMs: number,
  game: Ticker,
): number {
  reserveMs += Math.min(elapsedMs, MAX_ELAPSED_MS);

  while (reserveMs >= game.tickMs()) {
    reserveMs -= game.tickMs();
    game.tick();
  }
  return reserveMs;
}
// #endregion
