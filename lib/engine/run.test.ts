import { afterEach, expect, test, vi } from 'vitest';
import lander from '@/games/lander';
import { createTestHost, readState } from '../worker/testing';
import { createReplay, createTiming } from './event-log';
import { defineGame } from './game';
import { createShippedInstance } from './instance';
import { LogLimitError, MAX_LOG_BYTES, Run } from './run';
import { PageRunner } from './runner';
import { Session } from './session';
import { SNAPSHOT_BUDGET_BYTES } from './snapshot-cache';
import { playFor, seekTo, testPlayer } from './testing';

const CONFIG = { seed: 1, settings: {} };
const MS_PER_STEP = 0.01;
const createAdvance = (time, changes = []) => ({
  type: 'advance',
  changes,
  time,
  autopilot: false,
});

/** Counts the steps of `game`, on a clock that only those steps move. */
function meterSteps(game) {
  const meter = { stepCount: 0, now: () => meter.stepCount * MS_PER_STEP };
  const step = (state) => {
    meter.stepCount += 1;
    game.step(state);
  };
  return { meter, game: { ...game, step } };
}

afterEach(() => vi.unstubAllGlobals());

test("an hour's flight stays seekable from its start, and a seek re-executes under 1% of it", async () => {
  const { meter, game } = meterSteps(lander);
  const player = testPlayer(game);
  vi.stubGlobal('performance', { now: meter.now });
  await player.restart({ settings: { gravity: 0 } });
  await playFor(player, 3600);
  const { run } = player;
  expect(run.end.tick).toBeGreaterThan(431_990);
  expect(run.firstTick).toBe(0);

  for (const tick of [431_000, 1, 72_000, 250_000]) {
    const { stepCount } = meter;
    await seekTo(player, tick);
    expect(run.shown.tick).toBe(tick);
    expect(meter.stepCount - stepCount).toBeLessThan(tick === 431_000 ? 264 : 4_320);
  }
});

test('a seek in a loaded replay re-executes about two seconds', async () => {
  const { meter, game } = meterSteps(lander);
  const player = testPlayer(game);
  vi.stubGlobal('performance', { now: meter.now });
  const config = { seed: 1, settings: { gravity: 0 } };
  await player.load(createReplay(config, {}, { end: createTiming(3_000) }), { isTrusted: true });
  const { stepCount } = meter;
  await seekTo(player, 1_000);
  expect(player.run.shown.tick).toBe(1_000);
  expect(meter.stepCount - stepCount).toBeLessThan(264);
});

test('an hour with a state of 1 MB stays within the snapshot budget, and each seek is exact', () => {
  const { meter, game } = meterSteps(
    defineGame({
      init: () => ({ count: 0, cells: new Float64Array(125_000) }),
      step: (state) => (state.cells[++state.count % state.cells.length] = state.count),
      draw() {},
      tickMs: () => 20,
    }),
  );
  const session = new Session(
    createReplay(CONFIG, {}),
    (config, _code, snapshot) => createShippedInstance(game, config, snapshot),
    meter.now,
  );
  function executeAction(action) {
    while (!session.prepare(action));
    return session.execute(action);
  }

  let peakByteCount = 0;
  for (let frame = 0; frame < 36_000; frame++) {
    session.commit(executeAction(createAdvance(100)));
    peakByteCount = Math.max(peakByteCount, session.snapshots.byteCount);
  }
  expect(session.replay.end.tick).toBe(180_000);
  expect(peakByteCount).toBeGreaterThan(SNAPSHOT_BUDGET_BYTES / 2);
  expect(peakByteCount).toBeLessThanOrEqual(SNAPSHOT_BUDGET_BYTES);

  for (const tick of [179_000, 1, 130_000, 60_000]) {
    const { stepCount } = meter;
    executeAction({ type: 'seek', target: { tick } });
    const { count, cells } = session.instance.moment.state;
    expect([count, cells[tick % cells.length]]).toEqual([tick, tick]);
    expect(cells[(tick + 1) % cells.length]).toBe(Math.max(0, tick + 1 - cells.length));
    expect(meter.stepCount - stepCount).toBeLessThan(18_000);
  }
});

/** A replay of 100 ticks, whose log is 3 entries short of `MAX_LOG_BYTES` at 110 bytes an entry. */
function createLongReplay() {
  const entryCount = Math.floor(MAX_LOG_BYTES / 110) - 3;
  const entries = Array(entryCount).fill({ tick: 50, setting: 'wind', value: 0.25 });
  return createReplay(CONFIG, {}, { entries, end: createTiming(100) });
}

const advanceWithInput = (run: Run) =>
  run.extend(createAdvance('step', [{ button: 'up', down: run.end.tick % 2 === 0 }]), {});

test('past MAX_LOG_BYTES, a run forgets its start and keeps the rest whole', async () => {
  const host = createTestHost('lander', { msPerClockRead: 0 });
  const run = new Run(host.createRunner(), createLongReplay());
  const states = [];
  while (run.end.tick < 110) {
    expect(run.firstTick).toBe(run.end.tick <= 104 ? 0 : 101);
    await advanceWithInput(run);
    states[run.end.tick] = await readState(run.runner);
  }
  expect(run.replay.entries.map(({ tick }) => tick)).toEqual([
    101, 102, 103, 104, 105, 106, 107, 108, 109,
  ]);

  host.restartWorker();
  for (const tick of [108, 101, 103]) {
    await run.seek({ tick }, {});
    expect(await readState(run.runner)).toEqual(states[tick]);
  }
  expect(states[110].settings.wind).toBe(0.25);
});

test('past MAX_LOG_BYTES, a run of shipped code forgets its start too', async () => {
  const run = new Run(new PageRunner(lander), createLongReplay());
  while (run.end.tick < 110) await advanceWithInput(run);
  expect([run.firstTick, run.replay.entries.length]).toEqual([101, 9]);
});

test('past MAX_LOG_BYTES, a run with no checkpoint refuses to grow, and loses nothing', async () => {
  const init = (...args) => ({ ...lander.init(...args), uncopyable: new WeakMap() });
  const run = new Run(new PageRunner({ ...lander, init }), createLongReplay());
  while (run.end.tick < 104) await advanceWithInput(run);
  await expect(advanceWithInput(run)).rejects.toBeInstanceOf(LogLimitError);
  expect([run.firstTick, run.end.tick]).toEqual([0, 104]);
});
