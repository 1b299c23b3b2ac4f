import type { Adapter } from './gpu';

/** What the reader may choose. None of it affects the rules. */
export interface Choices {
  useGpu: boolean;
  workers: number;
  mostPieces: number;
}

export const MOST_PIECES = 1_000_000;

/** The workers take all cores but two, which are left to the page and the browser. */
export function defaultChoices(cores = 1): Choices {
  return { useGpu: true, workers: Math.max(1, cores - 2), mostPieces: MOST_PIECES };
}

/** Why the dust is not on the GPU. */
export type Reason = 'starting' | 'off' | 'absent' | 'lost' | 'edited';

/** What last ran. */
export interface Diagnostics {
  path: 'none' | 'gpu' | 'pool' | 'sandbox' | 'failed';
  reason: Reason | null;
  adapter: Adapter | null;
  workers: number;
  onGpu: number;
  onCpu: number;
  runaways: number;
}

export const NO_DIAGNOSTICS: Diagnostics = {
  path: 'none',
  reason: 'starting',
  adapter: null,
  workers: 0,
  onGpu: 0,
  onCpu: 0,
  runaways: 0,
};
