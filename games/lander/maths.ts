export function clamp(
  value: number,
  min: number,
  max: number,
): number {
  return Math.min(max, Math.max(min, value));
}

/** The value that is `share` of the way between the two. */
export function mix(
  from: number,
  to: number,
  share: number,
): number {
  return from + (to - from) * share;
}

/** Goes from 0 at `from` to 1 at `to`, gently at both ends. */
export function ease(
  from: number,
  to: number,
  value: number,
): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

/** Takes whole laps off `value`, to leave half a lap at most. */
export function withinHalfLap(value: number, lap: number): number {
  return value - lap * Math.round(value / lap);
}
