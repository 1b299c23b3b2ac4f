import type { Hud } from '@/lib/engine/game';

/** The three readouts that have a safe limit, each with the name of its check. */
export const LIMITED = [
  { key: 'verticalSpeed', check: 'vertical' },
  { key: 'horizontalSpeed', check: 'horizontal' },
  { key: 'tilt', check: 'tilt' },
] as const;

export const LOW_FUEL_SECONDS = 4;

/** The limit and the check come from the running code, so they follow a reader's edits. */
export function readCondition(hud: Hud, { key, check }: (typeof LIMITED)[number]) {
  return {
    value: Number(hud[key] ?? 0),
    limit: Number(hud[`${check}Limit`] ?? 1),
    holds: hud[`${check}Ok`] === true,
  };
}

/** The size of `value`, never rounded so far that a failure reads as being on its limit. */
export function shownSize(value: number, limit: number, precision: number): number {
  const size = Math.abs(value);
  return size > limit ? Math.max(size, limit + precision) : size;
}
