// #region frames
export function startFrames(onFrame: (nowMs: number) => void) {
  let request = requestAnimationFrame(frame);

  function frame(nowMs: number): void {
    request = requestAnimationFrame(frame);
    onFrame(nowMs);
  }

  return () => cancelAnimationFrame(request);
}
// #endregion
