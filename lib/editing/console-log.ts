import type { Logs } from '../runtime/console';

const MAX_CONSOLE_LINES = 200;
export const NO_LOGS: Logs = { lines: [], dropped: 0 };

/** Keeps the newest lines and counts the rest. */
export function appendLogs(old: Logs, added: Logs): Logs {
  const all = [...old.lines, ...added.lines];
  const lines = all.slice(-MAX_CONSOLE_LINES);
  return { lines, dropped: old.dropped + added.dropped + all.length - lines.length };
}
