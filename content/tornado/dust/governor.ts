export const LEAST_PIECES = 3000;

const FRAMES_PER_VERDICT = 12;
/** 60 frames a second is enough. A screen, or a battery saver, may give as few as 30. */
const [QUICKEST_MS, SLOWEST_MS] = [1000 / 60, 1000 / 30];
/** After a cut, this many calm verdicts pass before the count may grow again, and then slowly. */
const PATIENCE = 8;

/** Finds how many pieces the machine can move and draw without dropping frames. */
export class Governor {
  private frames = 0;
  private elapsedMs = 0;
  private skipped = 0;
  /** The screen's own pace, as far as it has been seen. */
  private paceMs = SLOWEST_MS;
  private calm = PATIENCE;
  private growth = 1.5;

  constructor(public count: number) {}

  /** Call once a frame. `skipped` says that the dust had no time for the frame before. */
  frame(intervalMs: number, skipped: boolean, most: number): void {
    this.elapsedMs += intervalMs;
    this.skipped += Number(skipped);
    if (++this.frames < FRAMES_PER_VERDICT) return;

    // Judged on the total, in which a frame that is late and the next one, early, cancel out.
    const { elapsedMs, frames } = this;
    this.paceMs = Math.min(this.paceMs, Math.max(QUICKEST_MS, elapsedMs / frames));
    const lost = Math.max(Math.round(elapsedMs / this.paceMs) - frames, this.skipped);
    this.frames = this.elapsedMs = this.skipped = 0;

    // One lost frame is the machine's hiccup. Growing waits for it all the same.
    if (lost > 1) {
      this.count *= 0.8;
      this.calm = 0;
      this.growth = 1.08;
    } else if (++this.calm >= PATIENCE && lost <= 0) {
      this.count *= this.growth;
      if (this.calm > 3 * PATIENCE) this.growth = 1.5;
    }
    this.count = Math.round(Math.min(most, Math.max(LEAST_PIECES, this.count)));
  }
}
