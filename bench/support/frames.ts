// Runs in the page, for both Boucle's dust and its peer.

export const [WIDTH, HEIGHT] = [640, 480];
const WARM_UP_MS = 300;
const WINDOW_MS = 1000;

/** How many times a second the function given to `start` is called, once it has warmed up. */
export function countFrames(start: (drawn: () => void) => void): Promise<number> {
  const times: number[] = [];
  return new Promise((resolve) =>
    start(() => {
      const nowMs = performance.now();
      times.push(nowMs);
      const timed = times.filter((ms) => ms >= times[0] + WARM_UP_MS);
      if (nowMs - timed[0] >= WINDOW_MS) resolve((1000 * (timed.length - 1)) / (nowMs - timed[0]));
    }),
  );
}
