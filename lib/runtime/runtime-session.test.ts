import { expect, test } from 'vitest';
import snake from '@/games/snake';
import { createReplay } from '../engine/event-log';
import { Run } from '../engine/run';
import { PageRunner } from '../engine/runner';
import { seekTo, swapTo, TEST_SCREEN } from '../engine/testing';
import { createTestHost, readState } from '../worker/testing';

const CONFIG = { seed: 1, settings: {} };
const STEP = { type: 'advance', changes: [], time: 'step', autopilot: false } as const;
const DRAWN = { screen: TEST_SCREEN };

test('in the page, scenery lasts as long as the runner of one canvas', async () => {
  const frameCounts = [];
  const game = {
    ...snake,
    createScenery: () => ({ frameCount: 0 }),
    draw: (_context, _state, { scenery }) => frameCounts.push(++scenery.frameCount),
  };
  const { surface } = createTestHost('snake');
  const runner = new PageRunner(game, surface);
  const run = new Run(runner, createReplay(CONFIG, {}));
  await run.extend(STEP, DRAWN);
  await run.extend(STEP, DRAWN);
  await runner.fork(surface).execute(createReplay(CONFIG, {}), STEP, DRAWN);
  await run.seek({ tick: 1 }, DRAWN);
  expect(frameCounts).toEqual([1, 2, 1, 3]);
});

test('in the sandbox, scenery lasts as long as one version of the code draws for one runner', async () => {
  const entry = 'games/snake/with-scenery.ts';
  const text = `import snake from './index';
    export default {
      ...snake,
      createScenery: () => ({ frameCount: 0 }),
      draw: (context, state, { scenery }) => console.log(++scenery.frameCount),
    };`;
  const host = createTestHost('snake', { entry, files: { [entry]: text }, msPerClockRead: 0 });
  const run = new Run(host.createRunner(), createReplay(CONFIG, {}));
  await run.extend(STEP, DRAWN);
  await run.extend(STEP, DRAWN);
  await host.createRunner().execute(createReplay(CONFIG, {}), STEP, DRAWN);
  await run.extend(STEP, DRAWN);
  expect(host.logs.splice(0)).toEqual(['1', '2', '1', '3']);

  await run.swap(run.runner, { 'snake/speed': 'export const tickMs = () => 100;' }, CONFIG, DRAWN);
  await run.extend(STEP, DRAWN);
  expect(host.logs).toEqual(['1', '2']);
  // A change to the scenery is not a change to the run.
  expect(run.replay.entries.filter((logEntry) => 'screen' in logEntry)).toEqual([]);
});

test('a swap fills in the new fields of the state and keeps the old values, in a replay too', async () => {
  const host = createTestHost('snake', { msPerClockRead: 0 });
  const addFields = (fields: string) => ({
    'snake/state': host.project.listings['snake/state'].text.replace('eaten:', `${fields}, eaten:`),
  });
  const player = host.createPlayer(snake);
  await swapTo(player, addFields('level: 3, bonus: null, craft: { x: 5 }, list: [1]'));
  await player.step();
  await swapTo(
    player,
    addFields('level: 0, bonus: {}, craft: { x: 0, y: 2 }, lives: 3, list: [7, 8]'),
  );
  const expected = { level: 3, bonus: null, craft: { x: 5, y: 2 }, lives: 3, list: [1] };
  expect(await readState(player.run.runner)).toMatchObject(expected);
  expect(player.display).toMatchObject({ startChanged: true, wasReexecuted: false });

  await player.step();
  await player.step();
  host.restartWorker();
  await seekTo(player, 2);
  expect(player.run.shown.tick).toBe(2);
  expect(await readState(player.run.runner)).toMatchObject(expected);
});
