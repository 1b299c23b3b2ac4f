export const MAX_LINES_PER_JOB = 50;
export const MAX_TEXT_LENGTH = 500;

export interface Logs {
  lines: string[];
  dropped: number;
}

/** Shows a value as a console would. It stops early, so a huge or circular one costs little. */
export function describe(value: unknown, room = MAX_TEXT_LENGTH, nested = false): string {
  if (typeof value === 'string') return nested ? `'${value.slice(0, room)}'` : value.slice(0, room);
  if (typeof value === 'function') return `function ${value.name}`;
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);

  const isList = Symbol.iterator in value;
  const items = isList ? (value as Iterable<unknown>) : Object.entries(value);
  const parts: string[] = [];
  let left = room - 4;
  for (const item of items) {
    if (left <= 0) {
      parts.push('…');
      break;
    }
    const [key, inner] = isList ? [null, item] : (item as [string, unknown]);
    const part = (key === null ? '' : `${key}: `) + describe(inner, left - 4, true);
    parts.push(part);
    left -= part.length + 2;
  }
  return isList ? `[${parts.join(', ')}]` : `{ ${parts.join(', ')} }`;
}

/** The `console` that a game's files see. */
export class ConsoleRecorder {
  private isMuted = false;
  private logs: Logs = { lines: [], dropped: 0 };

  readonly console = {
    ...console,
    ...Object.fromEntries(
      ['log', 'info', 'warn', 'error', 'debug', 'table', 'dir'].map((level) => [
        level,
        (...values: unknown[]) => this.record(values),
      ]),
    ),
  };

  runMuted<Value>(action: () => Value, isMuted = true): Value {
    const wasMuted = this.isMuted;
    this.isMuted = isMuted;
    try {
      return action();
    } finally {
      this.isMuted = wasMuted;
    }
  }

  take(): Logs {
    const { logs } = this;
    this.logs = { lines: [], dropped: 0 };
    return logs;
  }

  record(values: unknown[]): void {
    if (this.isMuted) return;
    if (this.logs.lines.length === MAX_LINES_PER_JOB) this.logs.dropped += 1;
    else {
      const line = values.map((value) => describe(value)).join(' ');
      this.logs.lines.push(line.slice(0, MAX_TEXT_LENGTH));
    }
  }
}
