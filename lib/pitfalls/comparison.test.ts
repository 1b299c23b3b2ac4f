import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { keys } from '@/content/snake/pitfalls';
import { readProject } from '../content/project';
import { Workbench } from '../editing/workbench';
import type { WorkerPool } from '../editing/worker-pool';
import { NO_PICTURE } from '../engine/paint';
import { CodeError } from '../runtime/problem';
import { Comparison } from './comparison';

const project = readProject('snake');
const HANG = new CodeError({ kind: 'hang' });
const settle = () => vi.runAllTimersAsync();

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** The pitfall's figure, on a worker whose runs disagree as soon as one has an overlay. */
function setUp() {
  const run = vi.fn(async ({ input }: { input: { code: object } }) => ({
    reading: { outcome: Object.keys(input.code).length > 0 ? 'bite' : 'none' },
  }));
  const workbench = new Workbench(project, '', null);
  vi.spyOn(workbench, 'sandbox').mockResolvedValue({
    getSharedClient: () => ({ run }),
  } as unknown as WorkerPool);
  const comparison = new Comparison(workbench, keys);
  comparison.open();
  return { run, comparison, edits: workbench.edits, shown: workbench.shownProblems };
}

test('putting the wrong code in the game, however often, does not play the trial again', async () => {
  const { run, comparison, edits } = setUp();
  await settle();
  run.mockClear();
  for (const variants of [[keys.wrong], [], [keys.wrong]]) edits.switchVariants(variants);
  await settle();
  expect(run).not.toHaveBeenCalled();
  expect(comparison.value).toEqual({ result: 'wrong' });
});

test("a stall in the lesson's own code is not the game's error, and goes with the next picture", async () => {
  const { run, comparison, edits, shown } = setUp();
  run.mockRejectedValueOnce(HANG);
  edits.switchVariants([keys.wrong]);
  await settle();
  expect(comparison.value.problem).toEqual({ kind: 'hang' });
  expect(shown.value).toEqual({});

  comparison.show(0, NO_PICTURE, () => {});
  await settle();
  expect(comparison.value).toEqual({ result: 'wrong' });
});

test("a reader's fault stays, and is the game's while that code is in it", async () => {
  const { run, comparison, edits, shown } = setUp();
  await settle();
  run.mockResolvedValueOnce({ reading: { outcome: 'none' } }).mockRejectedValueOnce(HANG);
  edits.edit('snake/direct-turn/turn', 'while (true) {}');
  comparison.show(0, NO_PICTURE, () => {});
  await settle();
  expect(comparison.value.problem).toEqual({ kind: 'hang' });

  for (const [variants, regions] of [
    [[], []],
    [[keys.wrong], ['snake/turn']],
  ]) {
    edits.switchVariants(variants);
    await settle();
    expect(Object.keys(shown.value)).toEqual(regions);
  }
});
