import { createRandom, randomBelow } from '../engine/random';
import type { Input } from '../engine/game';
import { createMoment } from '../engine/simulation';
import { MAX_RUN_MS, type PlayedRun, type RankedGame, type TimedInput } from './contract';

interface Options {
  /** From this tick on, the autopilot gives way to random presses. */
  carefulTicks?: number;
  /** The seed of those presses. */
  whim?: number;
}

/** Plays a whole run with no page, for seals, tests and benchmarks. */
export function playRun(
  game: RankedGame,
  seed: number,
  { carefulTicks = Infinity, whim = seed }: Options = {},
): Required<PlayedRun> {
  const { state } = createMoment(game, { seed, settings: {} });
  const { buttons, hold } = game.controls;
  const random = createRandom(whim);
  const inputs: TimedInput[] = [];

  /** About five presses a second, some of them in the same tick. */
  function fumble(): Input[] {
    const odds = Math.ceil(200 / game.tickMs(state)) + 1;
    if (randomBelow(random, odds) > 0) return [];
    return Array.from({ length: 1 + randomBelow(random, 4) }, () => ({
      button: buttons[randomBelow(random, buttons.length)],
      down: !hold || randomBelow(random, 2) === 0,
    }));
  }

  let tick = 0;
  for (let timeMs = 0; game.outcome(state) === null && timeMs <= MAX_RUN_MS; tick++) {
    for (const input of tick < carefulTicks ? game.autopilot(state) : fumble()) {
      game.input(state, input);
      inputs.push({ tick, ...input });
    }
    timeMs += game.tickMs(state);
    game.step(state);
  }
  return { seed, inputs, ticks: tick };
}
