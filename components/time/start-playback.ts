import { startFrames } from '../game/frames';

const LONGEST_FRAME_MS = 100;

/** Hands a figure the length of each frame, capped so that a slow page skips none of the show. */
export function startPlayback(onFrame: (elapsedMs: number) => void): () => void {
  let lastMs: number | null = null;
  return startFrames((nowMs) => {
    const elapsedMs = Math.min(LONGEST_FRAME_MS, nowMs - (lastMs ?? nowMs));
    lastMs = nowMs;
    onFrame(elapsedMs);
  });
}
