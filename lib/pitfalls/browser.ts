import { Timers } from '../sandbox/timers';
import { isInGap } from './playback';
import type { Trial } from './trial';

/** Browsers wake the timers of a hidden tab no more often than this. */
const HIDDEN_TIMERS_MS = 1_000;

/** A browser whose screen and tab behave as a trial says, on a clock of its own. */
export class SimulatedBrowser {
  readonly timers = new Timers();
  readonly document = { hidden: false };

  constructor(private readonly trial: Trial) {}

  /** Yields the time of each refresh of the screen. `wake` is for timers in a hidden tab. */
  *refreshes(wake: () => void): Generator<number> {
    const { trial, timers, document } = this;
    const { lengthMs, hertz = 60, gap } = trial;
    let wokenMs = 0;
    for (let frame = 1; (frame * 1000) / hertz <= lengthMs; frame++) {
      timers.nowMs = (frame * 1000) / hertz;
      const inGap = isInGap(trial, timers.nowMs);
      document.hidden = inGap && gap?.kind === 'hidden';
      if (inGap && !(document.hidden && timers.nowMs - wokenMs >= HIDDEN_TIMERS_MS)) continue;
      wokenMs = timers.nowMs;
      if (inGap) wake();
      else yield timers.nowMs;
    }
  }

  /** This browser's timers, clocks and `document.hidden`, to put in place of the run's own. */
  createGlobals() {
    const now = () => this.timers.nowMs;
    return {
      ...this.timers.globals,
      document: this.document,
      performance: { now },
      Date: Object.assign(class extends Date {}, { now }),
    };
  }
}
