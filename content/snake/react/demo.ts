import { measureScreen } from '@/components/game/watch-screen';
import snake from '@/games/snake';
import type { State } from '@/games/snake/state';
import { spendTime } from '@/lib/engine/clock';
import { paint } from '@/lib/engine/paint';
import {
  advanceMoment,
  type Moment,
} from '@/lib/engine/simulation';

/** A game of Snake that the autopilot plays. */
export interface Demo extends Moment {
  state: State;
  lastMs?: number;
}

export function newDemo(): Demo {
  const state = snake.init(1, {});
  return {
    state,
    tick: 0,
    timeMs: 0,
    reserveMs: 0,
    fraction: 1,
    sinceEndMs: 0,
  };
}

/** Changes `demo` in place, and returns it. */
export function playFrame(demo: Demo, nowMs: number): Demo {
  advanceMoment({ game: snake, spendTime }, demo, {
    changes: [],
    time: nowMs - (demo.lastMs ?? nowMs),
    autopilot: true,
  });
  return Object.assign(demo, { lastMs: nowMs });
}

export function drawDemo(
  canvas: HTMLCanvasElement | null,
  demo: Demo,
): void {
  if (!canvas) return;
  paint(
    canvas.getContext('2d')!,
    measureScreen(canvas),
    snake,
    demo,
  );
}
