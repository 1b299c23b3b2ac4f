import { expect, test, vi } from 'vitest';
import type { Player } from '../engine/player';
import type { SwapEvents } from './hot-swap';
import { Workbench } from './workbench';
import type { WorkerPool } from './worker-pool';

const SECOND = 'games/storm/ground.ts';

test.each([
  ['is switched on', []],
  ['was on before that stage loaded', ['slow']],
])('a set-up waits for its own stage to take a variant that %s', async (_, before) => {
  const project = { game: 'storm', files: {}, regions: {}, listings: {} };
  const workbench = new Workbench(project, '', null);
  vi.spyOn(workbench.edits, 'overlays').mockReturnValue({ 'storm/drag': 'slow code' });
  let events: SwapEvents | undefined;
  const connect = async (_player: Player, _entry: string, given: SwapEvents) => {
    events = given;
    return { requestSwap() {} };
  };
  vi.spyOn(workbench, 'sandbox').mockResolvedValue({ connect } as unknown as WorkerPool);
  workbench.edits.switchVariants(before);
  workbench.attach({} as Player, SECOND);

  const onTaken = vi.fn();
  const taken = workbench.switchVariants(['slow'], SECOND).then(onTaken);
  await vi.waitFor(() => expect(events).toBeDefined());
  expect(onTaken).not.toHaveBeenCalled();
  events!.onSettled({});
  await taken;
});

test('a sandbox that did not download is asked for again, even with no stage', async () => {
  const workbench = new Workbench({ game: 'toy', files: {}, regions: {}, listings: {} }, '');
  vi.doMock('./worker-pool', () => Promise.reject(new Error('Offline')));
  await expect(workbench.sandbox()).rejects.toThrow();

  class WorkerPool {}
  vi.doMock('./worker-pool', () => ({ WorkerPool }));
  expect(await workbench.sandbox()).toBeInstanceOf(WorkerPool);
});

test('the files are fetched once, only when asked for, and again after a failure', async () => {
  const files = { 'games/toy/index.ts': 'export default 1;' };
  const fetch = vi
    .spyOn(globalThis, 'fetch')
    .mockResolvedValueOnce(new Response('', { status: 503 }))
    .mockResolvedValueOnce(Response.json(files));
  const project = { game: 'toy', files: {}, filesUrl: '/toy.json', regions: {}, listings: {} };
  const workbench = new Workbench(project, '', null);
  workbench.open();
  expect(fetch).not.toHaveBeenCalled();

  await expect(workbench.loadFiles()).rejects.toThrow('503');
  await Promise.all([workbench.loadFiles(), workbench.loadFiles()]);
  await workbench.loadFiles();
  expect(workbench.project.files).toEqual(files);
  expect(fetch).toHaveBeenCalledTimes(2);
});
