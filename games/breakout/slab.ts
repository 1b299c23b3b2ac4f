/** Two times, as shares of a path: 0 is its start, 1 its end. */
export interface Stay {
  enter: number;
  exit: number;
}

const ALWAYS: Stay = { enter: -Infinity, exit: Infinity };
const NEVER: Stay = { enter: Infinity, exit: -Infinity };

// #region slab
export function slab(
  start: number,
  move: number,
  min: number,
  max: number,
): Stay {
  if (move === 0) {
    return min < start && start < max ? ALWAYS : NEVER;
  }

  const a = (min - start) / move;
  const b = (max - start) / move;
  return { enter: Math.min(a, b), exit: Math.max(a, b) };
}
// #endregion
