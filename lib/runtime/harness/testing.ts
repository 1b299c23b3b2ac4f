// Runs one program in the runtime, and plainly in Node as a reference that shares none of its code.

import { defineGame, type Game } from '../../engine/game';
import { settled, swapTo } from '../../engine/testing';
import { createTestHost } from '../../worker/testing';
import { CodeError, type Problem } from '../problem';

const TICK_MS = 50;
const CHUNK_LENGTH = 500;
const CHUNK_COUNT = 16;

/** A program defines `step(state)`, and may define `draw`. Its output is what it passes to `log`. */
const FILES = {
  'index.ts': `
    import * as program from './program';
    import { lines } from './log';
    export default {
      init: () => ({ tick: 0 }),
      tickMs: () => ${TICK_MS},
      step(state) { state.tick++; program.step?.(state); },
      draw: (context, state) => program.draw?.(context, state),
      hud() {
        const text = lines.join(' ');
        const chunks = text.slice(-${CHUNK_LENGTH * CHUNK_COUNT}).match(/.{1,${CHUNK_LENGTH}}/gs) ?? [];
        return Object.fromEntries(chunks.map((chunk, index) => ['chunk' + index, chunk]));
      },
    };`,
  'log.ts': `
    export const lines = [];
    export function log(...values) { lines.push(values.map(String).join()); }`,
  'program.ts': `import { log } from './log';\n`,
  'constants.ts': '',
};

/** The text of `program.ts`, or that and the text of `constants.ts`. */
export type ProgramCode = string | { program: string; constants: string };

const toOverlays = (code: ProgramCode) => (typeof code === 'string' ? { program: code } : code);

/** At 5 ms a clock read, every action takes a snapshot. At 0, only an edit does. */
export function createProgramHost(msPerClockRead = 0) {
  const host = createTestHost('snake', { entry: 'index.ts', files: FILES, msPerClockRead });
  Object.assign(host.project.regions, {
    program: { file: 'program.ts', from: 1, to: 2 },
    constants: { file: 'constants.ts', from: 0, to: 1 },
  });

  async function openProgram(code: ProgramCode) {
    const player = host.createPlayer(
      defineGame({ init: () => ({}), step() {}, draw() {} }) as Game,
    );
    const problems: Problem[] = [];
    player.connectCode({
      runner: host.createRunner(),
      handleRestart() {},
      recoverFromError(error) {
        problems.push(error instanceof CodeError ? error.problem : { kind: 'unavailable' });
        return false;
      },
    });
    await swapTo(player, toOverlays(code));
    const getOutput = () => Object.values(player.display.hud).join('');

    return {
      player,
      getOutput,
      /** Returns whether the run was re-executed. */
      async edit(next: ProgramCode) {
        await swapTo(player, toOverlays(next));
        return player.display.wasReexecuted;
      },
      /** Returns the whole output so far. */
      async step(tickCount = 1) {
        for (let index = 0; index < tickCount; index++) await player.step();
        if (problems.length > 0) throw new Error(JSON.stringify(problems[0]));
        return getOutput();
      },
      async seek(tick: number) {
        player.seek(tick);
        await settled(player);
        if (player.run.shown.tick !== tick) throw new Error(`The seek to tick ${tick} failed.`);
        return getOutput();
      },
    };
  }

  return { openProgram, restartWorker: host.restartWorker };
}

interface ReferenceTimer {
  id: number;
  dueMs: number;
  intervalMs?: number;
  callback: () => void;
}

const drainMicrotasks = () => new Promise((resolve) => setImmediate(resolve));

/**
 * Returns the whole output at each tick from 0 to `tickCount`. The program's `isEdited()` is true
 * from the tick after `editTick`, or always if that is negative.
 */
export async function runReference(program: string, tickCount: number, editTick = Infinity) {
  const lines: string[] = [];
  const state = { tick: 0 };
  let timers: ReferenceTimer[] = [];
  let [nowMs, lastId, isEdited] = [0, 0, editTick < 0];
  const addTimer = (callback: () => void, delayMs = 0, intervalMs?: number) => {
    timers.push({ id: ++lastId, dueMs: nowMs + delayMs, intervalMs, callback });
    return lastId;
  };
  const clearTimer = (id: number) => void (timers = timers.filter((timer) => timer.id !== id));
  const globals = {
    log: (...values: unknown[]) => void lines.push(values.map(String).join()),
    isEdited: () => isEdited,
    performance: { now: () => nowMs },
    setTimeout: (callback: () => void, delayMs: number) => addTimer(callback, delayMs),
    setInterval: (callback: () => void, delayMs: number) => addTimer(callback, delayMs, delayMs),
    clearTimeout: clearTimer,
    clearInterval: clearTimer,
  };
  const body = `'use strict';${program.replace('export function step', 'function step')}\n;return step`;
  const step = new Function(...Object.keys(globals), body)(...Object.values(globals));

  const outputs: string[] = [];
  for (let tick = 0; tick <= tickCount; tick++) {
    // The sort is stable, so timers that are due together fire in the order of their scheduling.
    while (timers.sort((a, b) => a.dueMs - b.dueMs)[0]?.dueMs <= tick * TICK_MS && tick > 0) {
      const timer = timers.shift()!;
      nowMs = timer.dueMs;
      if (timer.intervalMs) timers.push({ ...timer, dueMs: nowMs + timer.intervalMs });
      timer.callback();
      await drainMicrotasks();
    }
    nowMs = tick * TICK_MS;
    state.tick = tick;
    if (tick > 0) step(state);
    await drainMicrotasks();
    outputs.push(lines.join(' ').slice(-CHUNK_LENGTH * CHUNK_COUNT));
    isEdited ||= tick === editTick;
  }
  return outputs;
}
