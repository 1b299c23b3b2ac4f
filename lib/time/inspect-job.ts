import { readMarker } from '../runtime/compiler/functions';
import { sampleInstance } from '../runtime/health';
import { readEditedVariables } from '../runtime/variables';
import type { JobContext } from '../sandbox/job-host';
import { inspectState, type Inspection } from './inspection';
import type { Expansions } from './value-node';

const MAX_FINGERPRINTED_BYTES = 1_000_000;

/** Describes the tick that a session last showed, or returns `null` if its worker was ended since. */
export function inspectSession(
  { sessions, runtime }: JobContext,
  { sessionId, expansions }: { sessionId: number; expansions: Expansions },
): Inspection | null {
  const instance = sessions.get(sessionId)?.session.instance;
  if (!instance) return null;
  // A function is of interest only for its static fields.
  const variables = Object.entries(readEditedVariables(instance.modules)).flatMap(
    ([name, value]) => {
      if (!readMarker(value)) return [[name, value]];
      return Object.keys(value as object).length > 0 ? [[name, { ...(value as object) }]] : [];
    },
  );
  const isSmall = sampleInstance(instance).byteCount <= MAX_FINGERPRINTED_BYTES;
  return runtime.recorder.runMuted(() =>
    instance.runTask(() =>
      inspectState(instance.moment.state, Object.fromEntries(variables), expansions, isSmall),
    ),
  );
}
