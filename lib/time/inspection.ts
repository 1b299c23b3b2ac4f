import { fingerprintState } from '../engine/heap-hash';
import { describeValue } from './describe-value';
import type { Expansions, ValueNode } from './value-node';

/** What the inspector shows of one tick. */
export interface Inspection {
  state: ValueNode;
  /** The top-level variables of the edited files, if there are any. */
  variables?: ValueNode;
  /** Left out for a state so large that hashing it would hold up the game. */
  fingerprint?: string;
}

export function inspectState(
  state: object,
  variables: Record<string, unknown>,
  expansions: Expansions,
  isSmall = true,
): Inspection {
  const hasVariables = Object.keys(variables).length > 0;
  return {
    state: describeValue(state, 'state', expansions),
    variables: hasVariables ? describeValue(variables, 'variables', expansions) : undefined,
    fingerprint: isSmall ? fingerprintState(state) : undefined,
  };
}
