export interface Counts {
  commits: number;
  frames: number;
}

/** Before a page opens: has it count React's commits and the frames that it asks for, in `counts`. */
export function countWork(): void {
  const counts: Counts = { commits: 0, frames: 0 };
  const request = requestAnimationFrame;
  Object.assign(window, {
    counts,
    /** Lets frames pass, without counting them. */
    async wait(count: number) {
      while (count--) await new Promise(request);
    },
    requestAnimationFrame: (callback: FrameRequestCallback) => (counts.frames++, request(callback)),
    __REACT_DEVTOOLS_GLOBAL_HOOK__: {
      supportsFiber: true,
      inject: () => 1,
      onCommitFiberRoot: () => counts.commits++,
    },
  });
}
