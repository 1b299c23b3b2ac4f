const DAY_MS = 24 * 60 * 60 * 1000;

/** The same seed all over the world, until midnight UTC. */
export function dailySeed(nowMs: number): number {
  return Math.floor(nowMs / DAY_MS);
}
