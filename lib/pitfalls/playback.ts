// A trial's time as the reader sees it: at the trial's pace, and with its gap cut short.

import type { Trial } from './trial';

const GAP_SHOWN_MS = 1_500;

/** When the reader sees what happens at `trialMs`. */
export function shownAt({ gap, pace = 1 }: Trial, trialMs: number): number {
  if (!gap || trialMs <= gap.atMs) return trialMs / pace;
  const inGapMs = Math.min(trialMs - gap.atMs, gap.forMs);
  return (trialMs - inGapMs) / pace + (GAP_SHOWN_MS * inGapMs) / gap.forMs;
}

/** The inverse of `shownAt`. */
export function trialTime({ gap, pace = 1 }: Trial, shownMs: number): number {
  if (!gap || shownMs * pace <= gap.atMs) return shownMs * pace;
  const inGapMs = Math.min(shownMs - gap.atMs / pace, GAP_SHOWN_MS);
  return (shownMs - inGapMs) * pace + (gap.forMs * inGapMs) / GAP_SHOWN_MS;
}

export function isInGap({ gap }: Trial, trialMs: number): boolean {
  return gap !== undefined && trialMs > gap.atMs && trialMs < gap.atMs + gap.forMs;
}
