import { hashHeap } from '../engine/heap-hash';
import type { RuntimeInstance } from '../runtime/instance';
import { readEditedVariables } from '../runtime/variables';
import type { JobContext } from '../sandbox/job-host';
import { summariseState, type StateSummary } from './state-summary';

/** Whether the variables and timers are still those of a new game. */
function isSelfContained(instance: RuntimeInstance): boolean {
  const [current, initial] = [instance, instance.createSibling(instance.code)].map((each) => {
    const { timers, listeners, globals } = each.browser.state;
    const callbacks = Object.values(listeners).flatMap((all) =>
      all.map(({ callback }) => callback),
    );
    return each.encode([readEditedVariables(each.modules), timers.length, callbacks, globals]);
  });
  return current.isComplete && hashHeap(current) === hashHeap(initial);
}

export function readSessionState(
  { sessions }: JobContext,
  { sessionId }: { sessionId: number },
): StateSummary {
  const { instance } = sessions.get(sessionId)!.session;
  const isAlone = isSelfContained(instance);
  return instance.runTask(() => summariseState(instance.moment.state, isAlone));
}
