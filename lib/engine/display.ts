import type { Hud, Settings } from './game';
import type { GameDefinition } from './session-protocol';

export type Status = 'ready' | 'running' | 'paused' | 'over';

/** All that the interface shows about a game. */
export interface Display {
  status: Status;
  /** The picture is changing, so the game needs frames. */
  moving: boolean;
  /** The moment on show is before the end of the run. */
  rewound: boolean;
  /** Game time for each unit of real time. */
  speed: number;
  hud: Hud;
  outcome: string | null;
  edited: boolean;
  /** The picture is on the sandbox's canvas, and not the page's. */
  isSandboxed: boolean;
  autopilot: boolean;
  /** The settings that the reader moved. */
  settings: Settings;
  /** The code now starts a game differently from how this one started. */
  startChanged: boolean;
  /** The last edit could not be patched in, so the run was re-executed under it. */
  wasReexecuted: boolean;
  /** What the running code declares. It is absent until the first picture. */
  definition?: GameDefinition;
  /** A person alone played this run, from the usual start, under the shipped rules. */
  fair: boolean;
  /** The code failed with nothing left to fall back on, so only a restart can help. */
  stuck: boolean;
}

export const FIRST_DISPLAY: Display = {
  status: 'ready',
  moving: false,
  rewound: false,
  speed: 1,
  hud: {},
  outcome: null,
  edited: false,
  isSandboxed: false,
  autopilot: false,
  settings: {},
  startChanged: false,
  wasReexecuted: false,
  fair: true,
  stuck: false,
};

const TELEMETRY_INTERVAL_MS = 100;

/**
 * Passes on only the displays that would look different from the last one, and during play at most
 * ten a second. When the game is not running, every value is exact.
 */
export function skipUnchanged(
  show: (display: Display) => void,
): (display: Display, nowMs: number) => void {
  let last = { controls: '', values: '', atMs: -Infinity };

  function valuesOnDisplay({ hud, definition }: Display): unknown[] {
    return Object.entries(definition?.readouts ?? {}).map(([name, { digits, scale = 1 }]) => {
      const value = hud[name];
      return typeof value === 'number' ? (value * scale).toFixed(digits) : value;
    });
  }

  return (display, nowMs) => {
    const { hud, ...rest } = display;
    const running = display.status === 'running';
    const controls = JSON.stringify(rest);
    const values = JSON.stringify(running ? valuesOnDisplay(display) : hud);
    const due = !running || nowMs - last.atMs >= TELEMETRY_INTERVAL_MS;
    if (controls === last.controls && (values === last.values || !due)) return;
    last = { controls, values, atMs: nowMs };
    show(display);
  };
}
