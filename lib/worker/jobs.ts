// The one place that names every feature's jobs.

import { runScenario } from '../exercises/check-job';
import { renderTrialFrame } from '../pitfalls/trial-job';
import type { JobHandlers } from '../sandbox/job-host';
import { callExport, closeSession, executeAction } from '../sandbox/session-jobs';
import { readSessionState } from '../share/state-job';
import { inspectSession } from '../time/inspect-job';
import { drawGhost, tracePlan } from '../time/trace-jobs';

export const JOB_HANDLERS: JobHandlers = {
  execute: executeAction,
  close: closeSession,
  call: callExport,
  check: runScenario,
  trial: renderTrialFrame,
  state: readSessionState,
  inspect: inspectSession,
  trace: tracePlan,
  ghost: drawGhost,
};
