import { expect, test } from 'vitest';
import snake from '@/games/snake';
import { testPlayer } from '../engine/testing';
import { createTestHost } from '../worker/testing';
import { HotSwap } from './hot-swap';

const { project, createRunner } = createTestHost('snake', { msPerClockRead: 1 });
const edit = (id, code) => ({ [id]: project.listings[id].text.replace('\n', `\n${code}\n`) });

function setUp() {
  const player = testPlayer(snake);
  const trials = [];
  let resolve, begin;
  const trialBegun = () => new Promise((own) => (begin = own));
  const settled = () => new Promise((own) => (resolve = own));
  const runner = createRunner();
  const execute = runner.execute.bind(runner);
  runner.execute = (replay, action, ...rest) => {
    if (action.type === 'swap') trials.push(action.code);
    return execute(replay, action, ...rest);
  };
  const swap = new HotSwap(player, runner, {
    onAttempt: () => begin?.(),
    onSettled: (problems) => resolve({ running: player.run.code, problems }),
  });
  const requestSwaps = (...edits) => {
    const result = settled();
    for (const overlays of edits) swap.requestSwap(overlays);
    return result;
  };
  return { player, trials, requestSwaps, settled, trialBegun };
}

test('keystrokes that come during a trial count as one', async () => {
  const { requestSwaps, trials, trialBegun } = setUp();
  const edits = [1, 2, 3, 4].map((n) => edit('snake/advance', `// ${n}`));
  const begun = trialBegun();
  void requestSwaps(edits[0]);
  await begun;
  expect((await requestSwaps(...edits.slice(1))).running).toEqual(edits[3]);
  expect(trials).toEqual([edits[0], edits[3]]);
});

test.each([
  ['alone', {}],
  ['beside a broken listing', { 'snake/turn': 'export function turn( {' }],
])('a step runs the text typed before it, however slow the trials: %s', async (_, others) => {
  const { player, requestSwaps, trialBegun } = setUp();
  const scoring = (score) => ({
    ...others,
    'snake/step': `export function step(state) { state.score = ${score}; }`,
  });
  const begun = trialBegun();
  void requestSwaps(scoring(1));
  await begun;
  void requestSwaps(scoring(12), scoring(123));
  await player.step();
  expect(player.display.hud.score).toBe(123);
});

test('a runaway listing is not tried again while another is edited', async () => {
  const { requestSwaps, trials } = setUp();
  const stuck = edit('snake/advance', 'for (;;);');
  const fine = edit('snake/step', '// fine');
  await requestSwaps(stuck);
  const { running, problems } = await requestSwaps({ ...fine, ...stuck });
  expect(trials).toEqual([stuck, fine]);
  expect(running).toEqual(fine);
  expect(problems).toMatchObject({ 'snake/advance': { kind: 'loop' } });
});

test('a late fault goes back to the text before it, with the state from before the fault', async () => {
  const { player, requestSwaps, settled } = setUp();
  const good = edit('snake/turn', '// good');
  await requestSwaps(good);
  await requestSwaps({
    'snake/turn': good['snake/turn'].replace('[last]) return;', '[last]) throw 1;'),
  });
  await player.step();
  const rescued = settled();
  await player.input({ button: 'left', down: true });
  await player.step();
  expect(await rescued).toMatchObject({ running: good, problems: { 'snake/turn': { line: 8 } } });
  await player.step();
  expect(player.display.hud.headX).toBe(10);
});

test('Reset works even when the shipped code cannot run what an edit left behind', async () => {
  const { player, requestSwaps } = setUp();
  await requestSwaps({
    'snake/step': 'export function step(state) { state.turns = 3; }',
    'snake/turn': 'export function turn() {}',
  });
  await player.step();
  expect(await requestSwaps({})).toEqual({ running: {}, problems: {} });
  expect(player.display).toMatchObject({ status: 'ready', edited: false, fair: true });
});
