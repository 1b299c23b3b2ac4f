import { expect, test } from 'vitest';
import lander from '@/games/lander';
import snake from '@/games/snake';
import { createTestHost, readState } from '../worker/testing';
import { createReplay, createTiming } from './event-log';
import { playFor, seekTo, swapTo, testPlayer } from './testing';

async function recordAutopilotRun(game, seconds) {
  const player = testPlayer(game, 7);
  await player.setAutopilot(true);
  await playFor(player, seconds);
  const { config, end, replay, runner } = player.run;
  const copyReplay = ({ code = {}, lastTick = end.tick } = {}) =>
    createReplay(config, code, { entries: [...replay.entries], end: createTiming(lastTick) });
  return { player, end, endState: await readState(runner), copyReplay };
}

test('a replay comes back tick for tick, is never fair, and plays to its end', async () => {
  const { player, endState, copyReplay } = await recordAutopilotRun(snake, 20);
  const viewer = testPlayer(snake);
  await viewer.load(copyReplay(), { tick: 50, isTrusted: true });
  await seekTo(player, 50);
  expect(await readState(viewer.run.runner)).toEqual(await readState(player.run.runner));
  expect(viewer.display).toMatchObject({ status: 'paused', rewound: true, fair: false });

  await playFor(viewer, 30);
  expect(await readState(viewer.run.runner)).toEqual(endState);
  expect(viewer.display).toMatchObject({ status: 'paused', rewound: false, fair: false });
  await viewer.restart();
  expect(viewer.display.fair).toBe(true);
});

test('a replay ends with its game', async () => {
  const { end, copyReplay } = await recordAutopilotRun(lander, 200);
  const viewer = testPlayer(lander);
  await viewer.load(copyReplay({ lastTick: Infinity }), { isTrusted: true });
  expect([viewer.display.status, viewer.run.end.tick]).toEqual(['over', end.tick]);
});

test("the reader's edits wait for the end of a replay, and a failed replay changes nothing", async () => {
  const { project, createPlayer } = createTestHost('lander', { msPerClockRead: 0 });
  const { end, endState, copyReplay } = await recordAutopilotRun(lander, 3);
  const text = project.listings['lander/gravity'].text.replace('state.settings.gravity', '9');
  const viewer = createPlayer(lander);
  await swapTo(viewer, { 'lander/gravity': text });
  await viewer.load(copyReplay(), { isTrusted: true });
  expect(await readState(viewer.run.runner)).toEqual(endState);
  expect(viewer.run.code).toEqual({ 'lander/gravity': text });

  const { run } = viewer;
  const broken = copyReplay({
    code: { 'lander/gravity': 'export function applyGravity() { throw 1; }' },
  });
  await expect(viewer.load(broken)).rejects.toMatchObject({ problem: { kind: 'thrown' } });
  expect(viewer.run).toBe(run);
  await viewer.step();
  expect(viewer.run.end.tick).toBe(end.tick + 1);
  expect(viewer.display.stuck).toBe(false);
});
