// Makes each call of a game's code a task of its instance's virtual browser.

import { defineGame, type Game } from '../engine/game';
import type { Program } from '../engine/simulation';
import type { Browser } from './browser/browser';
import { dispatchKey, dispatchPointer } from './browser/events';
import type { ModuleGraph } from './module-graph';
import { CodeError } from './problem';
import { CLOCK_FILE } from './sources';

const MIN_TICK_MS = 1;

export interface WrappedProgram extends Program {
  /** The game as its code defines it. */
  unwrapped: Game;
}

export function wrapProgram(modules: ModuleGraph, browser: Browser, entry: string): WrappedProgram {
  const { guard } = modules.host;
  const game = defineGame(modules.load(entry).default as Game);
  const spendTime = modules.load(CLOCK_FILE).spendTime as Program['spendTime'];

  function runRule<Value>(rule: () => Value): Value {
    return guard.runTask(() => browser.runTask(rule));
  }

  /** Frames decide how often these run, so their random numbers depend on the time alone. */
  function runQuery<Value>(query: () => Value, fraction = 0): Value {
    const { displayRandom, state } = browser;
    browser.displayRandom = {
      seed: state.random.seed ^ Math.imul(state.nowMs + 1e4 * fraction, 0x85ebca6b),
    };
    try {
      return runRule(query);
    } finally {
      browser.displayRandom = displayRandom;
    }
  }

  function checkDuration(subject: string, ms: number, minMs: number): number {
    if (Number.isFinite(ms) && ms >= minMs) return ms;
    throw new CodeError({
      kind: 'bad-duration',
      subject,
      ...modules.sources.guessLocation('return'),
    });
  }

  const getTickMs = (state: object) =>
    checkDuration(
      'tickMs',
      runQuery(() => game.tickMs(state)),
      MIN_TICK_MS,
    );

  function runStep(elapsedMs: number, step: () => void): void {
    guard.reportProgress();
    runRule(() => {
      browser.advanceClock(elapsedMs);
      step();
    });
  }

  const { ghost, stepBy } = game;
  const wrapDraw =
    (draw: Game['draw']): Game['draw'] =>
    (context, state, view) => {
      const pixelRatio = context.canvas.width / view.width;
      browser.viewport = { width: view.width, height: view.height, pixelRatio };
      guard.reportProgress();
      runQuery(() => draw(context, state, view), view.fraction);
    };
  const scenes = Object.entries(game.scenes).map(([name, scene]) => [
    name,
    (state: object) => runRule(() => scene(state)),
  ]);

  const wrapped: Game = {
    ...game,
    scenes: Object.fromEntries(scenes),
    init: (seed, settings) => runRule(() => game.init(seed, settings)),
    input: (state, input) => runRule(() => game.input(state, input)),
    step: (state) => runStep(getTickMs(state), () => game.step(state)),
    stepBy: stepBy && ((state, ms) => runStep(ms, () => stepBy.call(game, state, ms))),
    handlePointer: (state, input) =>
      runRule(() => {
        game.handlePointer?.(state, input);
        dispatchPointer(browser, input);
      }),
    handleKey: (state, input) =>
      runRule(() => {
        game.handleKey?.(state, input);
        dispatchKey(browser, input);
      }),
    tickMs: getTickMs,
    hud: (state) => runQuery(() => game.hud(state)),
    autopilot: (state) => runQuery(() => game.autopilot(state)),
    createScenery: () => runQuery(() => game.createScenery?.()),
    draw: wrapDraw(game.draw.bind(game)),
    ghost: ghost && {
      ...ghost,
      position: (state) => runQuery(() => ghost.position(state)),
      draw: wrapDraw(ghost.draw.bind(ghost)),
    },
    outcome(state) {
      const outcome = runQuery(() => game.outcome(state));
      return outcome ? String(outcome) : null;
    },
  };

  // Under the shipped clock each tick is a task of its own, however many a frame takes.
  const isClockEdited = modules.sources.edited.has(CLOCK_FILE);
  return {
    game: wrapped,
    unwrapped: game,
    spendTime(...args) {
      const reserveMs = isClockEdited
        ? guard.runTask(() => spendTime(...args))
        : spendTime(...args);
      return checkDuration('spendTime', reserveMs, -Infinity);
    },
  };
}
