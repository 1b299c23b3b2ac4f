// The jobs behind `SandboxRunner`, and a plain call of an exported function.

import type { Overlays, Replay } from '../engine/event-log';
import { isSameCode } from '../engine/event-log';
import type { Action, ActionOptions } from '../engine/session-protocol';
import type { RuntimeInstance } from '../runtime/instance';
import { CodeError } from '../runtime/problem';
import { RuntimeSession } from '../runtime/runtime-session';
import { checkHealth } from '../runtime/health';
import type { JobContext } from './job-host';

export interface ExecuteInput {
  sessionId: number;
  /** Starts a new session. */
  replay?: Replay;
  action: Action;
  options: ActionOptions;
  /** Where the picture goes: on the visible canvas, back to the page, or nowhere. */
  target: 'surface' | 'pixels' | 'none';
}

export function executeAction(job: JobContext, input: ExecuteInput): object | string {
  const { sessions, runtime, entry, surface, scratch } = job;
  const { sessionId, replay, action, options, target } = input;
  const context = (target === 'surface' && surface) || scratch;
  if (replay) sessions.set(sessionId, new RuntimeSession(runtime, entry, replay, context));
  const session = sessions.get(sessionId);
  if (!session) return 'unknown-session';
  const result = session.execute(action, options);
  if (!result) return 'unfinished';
  return target === 'pixels' && options.screen ? { ...result, picture: job.readPixels() } : result;
}

export function closeSession({ sessions }: JobContext, sessionId: number): boolean {
  return sessions.delete(sessionId);
}

export interface CallInput {
  code: Overlays;
  exported: string;
  argument: unknown;
}

const callees = new WeakMap<object, RuntimeInstance>();

/** For work on scenery. The console stays off: such a call may run a listing a million times. */
export function callExport(job: JobContext, { code, exported, argument }: CallInput): unknown {
  const { runtime, entry, scratch } = job;
  return runtime.recorder.runMuted(() => {
    let instance = callees.get(runtime);
    if (!instance || !isSameCode(instance.code, code)) {
      instance = runtime.createFactory(entry, scratch)({ seed: 1, settings: {} }, code);
      callees.set(runtime, instance);
    }
    const action = instance.modules.load(entry)[exported];
    if (typeof action !== 'function')
      throw new CodeError({ kind: 'missing-export', subject: exported });
    const output = instance.runTask(() => action(argument));
    checkHealth(instance);
    return output;
  });
}
