import { fingerprintState } from '../engine/heap-hash';
import { findFlaw } from '../engine/plain-data';

/** What a link needs to know about a state. */
export interface StateSummary {
  hash: string;
  /** The state itself, if it is plain data and a game can go on from it alone. */
  plainState?: object;
}

export function summariseState(state: object, isSelfContained = true): StateSummary {
  return {
    hash: fingerprintState(state),
    plainState: isSelfContained && !findFlaw(state) ? state : undefined,
  };
}
