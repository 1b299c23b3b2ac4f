import type { Screen } from '../engine/paint';
import {
  createReplay,
  createTiming,
  type Overlays,
  type Replay,
  type RunConfig,
} from '../engine/event-log';
import type { Runner } from '../engine/runner';
import type { ActionResult } from '../engine/session-protocol';
import type { LoopKind } from '../engine/simulation';

export const REFRESH_RATES = [30, 60, 144];
/** A whole number of frames on each screen, so that all three stop at the very same instant. */
export const LAB_MS = 5_000;
/** Sums of frame lengths such as 1000/144 fall a hair short of the tick that they should reach. */
const ROUNDING_MS = 1e-6;

/** One game on a screen that refreshes at its own rate, whatever the real screen does. */
export class SimulatedScreen {
  frames = 0;
  private lateMs = 0;
  private readonly replay: Replay;

  constructor(
    readonly hertz: number,
    private readonly runner: Runner,
    private readonly setUp: {
      config: RunConfig;
      code: Overlays;
      loop: LoopKind;
      autopilot: boolean;
    },
  ) {
    const end = { ...createTiming(), reserveMs: ROUNDING_MS };
    this.replay = createReplay(setUp.config, setUp.code, { end });
  }

  /** Makes the next frame come this much later. */
  delay(ms: number): void {
    this.lateMs += ms;
  }

  /** Plays the frames that this screen shows in the first `watchedMs`. */
  async playUntil(watchedMs: number, screen: Screen): Promise<ActionResult> {
    const { loop, autopilot } = this.setUp;
    const due = Math.floor((watchedMs * this.hertz) / 1000);
    const lengthsMs: number[] = Array(due - this.frames).fill(1000 / this.hertz);
    if (lengthsMs.length > 0) {
      lengthsMs[0] += this.lateMs;
      this.lateMs = 0;
    }
    this.frames = due;
    return this.runner.execute(
      this.replay,
      { type: 'frames', lengthsMs, loop, autopilot },
      { screen },
    );
  }

  close(): void {
    this.runner.close();
  }
}
