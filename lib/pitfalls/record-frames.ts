// Plays a trial to its end, and keeps what the screen showed at each refresh.

import type { LoopedGame } from '../engine/clock';
import type { Timing } from '../engine/event-log';
import type { Input, Point } from '../engine/game';
import type { HeapImage } from '../engine/heap';
import { getTiming } from '../engine/session';
import { advanceMoment, playFrames } from '../engine/simulation';
import { checkHealth, normaliseHud } from '../runtime/health';
import type { RuntimeInstance } from '../runtime/instance';
import type { SimulatedBrowser } from './browser';
import type { Reading, Trial } from './trial';

interface DrawnState extends Timing {
  /** What `draw` can read: the state and the edited files' variables. */
  heap: HeapImage;
  position?: Point;
}

export interface RecordedFrame {
  atMs: number;
  drawn: DrawnState;
  reading: Reading;
}

function listInputs({ presses = [] }: Trial): (Input & { atMs: number })[] {
  return presses
    .flatMap(({ atMs, button, forMs }) => [
      { atMs, button, down: true },
      ...(forMs ? [{ atMs: atMs + forMs, button, down: false }] : []),
    ])
    .sort((a, b) => a.atMs - b.atMs);
}

export function recordFrames(
  instance: RuntimeInstance,
  trial: Trial,
  browser: SimulatedBrowser,
): RecordedFrame[] {
  const { loop = 'fixed' } = trial;
  const { game, moment } = instance;
  const { timers } = browser;
  const inputs = listInputs(trial);
  const frames: RecordedFrame[] = [];
  let drawn: DrawnState | undefined;
  let [leap, unseen, playingCount, repeatedCount] = [0, 0, 0, 0];

  function recordDraw(fraction: number): void {
    const isNew = moment.tick !== drawn?.tick;
    if (isNew) checkHealth(instance);
    drawn = {
      ...getTiming(moment),
      fraction: game.outcome(moment.state) === null ? fraction : 1,
      heap: isNew ? instance.captureDrawnValues() : drawn!.heap,
      position: trial.trail ? game.ghost?.position(moment.state) : undefined,
    };
  }

  function recordFrame(): void {
    const outcome = game.outcome(moment.state);
    const last = frames.at(-1);
    if (last) leap = Math.max(leap, moment.tick - last.reading.ticks);
    if (last && outcome === null) {
      playingCount += 1;
      if (drawn!.tick === last.drawn.tick && drawn!.fraction === last.drawn.fraction)
        repeatedCount++;
    }
    const reading = {
      ...normaliseHud(instance, game.hud(moment.state)),
      outcome: outcome ?? 'none',
      seconds: moment.timeMs / 1000,
      ticks: moment.tick,
      leap,
      unseen,
      repeats: repeatedCount / Math.max(1, playingCount),
    };
    frames.push({ atMs: timers.nowMs, drawn: drawn!, reading });
  }

  function playTrial(runFrame: (elapsedMs: number) => void): void {
    const fireHiddenTimers = () => {
      const { tick } = moment;
      instance.runTask(() => timers.fire());
      unseen += moment.tick - tick;
    };
    for (const nowMs of browser.refreshes(fireHiddenTimers)) {
      while (inputs[0]?.atMs <= nowMs) game.input(moment.state, inputs.shift()!);
      runFrame(nowMs - frames.at(-1)!.atMs);
      recordFrame();
    }
  }

  recordDraw(1);
  recordFrame();
  if (loop === 'own') {
    const looped: LoopedGame = {
      tickMs: () => game.tickMs(moment.state),
      tick: () =>
        void advanceMoment(instance, moment, { changes: [], time: 'step', autopilot: false }),
      draw: (fraction = 1) => recordDraw(Math.min(1, Math.max(0, fraction || 0))),
    };
    const { startGame } = instance.modules.load(instance.host.entry);
    instance.runTask(() => (startGame as (game: LoopedGame) => void)(looped));
    playTrial(() => instance.runTask(() => [timers.fire(), timers.refresh()]));
  } else {
    playTrial((ms) => {
      playFrames(instance, moment, { lengthsMs: [ms], loop, autopilot: false });
      recordDraw(moment.fraction);
    });
  }
  return frames;
}
