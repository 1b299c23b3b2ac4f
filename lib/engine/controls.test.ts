import { expect, test } from 'vitest';
import { Controls } from './controls';
import { defineGame } from './game';
import { createKeyInput, createPointerInput, seekTo, testPlayer } from './testing';

function createControls(rules = {}) {
  const controls = new Controls(() => ({
    controls: { buttons: ['up', 'left'], hold: true },
    usesKeys: true,
    usesPointer: true,
    ...rules,
  }));
  const sendInputs = (...inputs) =>
    inputs.filter((input) => controls.accepts(input) && (controls.add(input), true));
  return { controls, sendInputs };
}

/** A player whose state lists the inputs that arrived before each tick. */
function createListeningPlayer() {
  const recordInput = (state, input) => state.ticks.at(-1).push(input);
  const player = testPlayer(
    defineGame({
      init: () => ({ ticks: [[]] }),
      step: (state) => state.ticks.push([]),
      draw() {},
      handleKey: recordInput,
      handlePointer: recordInput,
    }),
  );
  const listInputsByTick = () => player.pageRunner.moment.state.ticks.slice(0, -1);
  return { player, listInputsByTick };
}

test.each([
  ['a key', [createKeyInput('a', true), createKeyInput('a', false)]],
  ['a pointer', [createPointerInput('down'), createPointerInput('up')]],
])(
  'the press and release of %s within one tick both arrive, in a replay too',
  async (_, inputs) => {
    const { player, listInputsByTick } = createListeningPlayer();
    for (const input of inputs) await player.input(input);
    await player.step();
    await player.step();
    expect(listInputsByTick()).toEqual([inputs, []]);
    await seekTo(player, 1);
    expect(listInputsByTick()).toMatchObject([inputs]);
  },
);

test('consecutive moves of one pointer coalesce into the last', () => {
  const { controls, sendInputs } = createControls();
  const createMove = (x, id = 0) => createPointerInput('move', { x, id });
  const press = createPointerInput('down');
  sendInputs(createMove(0.1), createMove(0.2), press, createMove(0.3), createMove(0.4));
  sendInputs(createMove(0.5, 1));
  expect(controls.pending).toEqual([createMove(0.2), press, createMove(0.4), createMove(0.5, 1)]);
});

test('a key or pointer is refused if the game has no handler, and so is a release without a press', () => {
  const presses = [createKeyInput('a', true), createPointerInput('down')];
  const releases = [createKeyInput('a', false), createPointerInput('up')];
  expect(createControls({ usesKeys: false }).sendInputs(...presses)).toEqual([presses[1]]);
  expect(createControls({ usesPointer: false }).sendInputs(...presses)).toEqual([presses[0]]);
  expect(createControls().sendInputs(...releases)).toEqual([]);
});

test('a full queue refuses presses, and still accepts releases', () => {
  const { controls, sendInputs } = createControls();
  sendInputs(createKeyInput('a', true), createPointerInput('down'));
  sendInputs(...Array(5_000).fill(createKeyInput('b', true)));
  expect(controls.pending).toHaveLength(2_000);
  const releases = [createKeyInput('a', false), createPointerInput('up')];
  expect(sendInputs(createKeyInput('c', true), ...releases)).toEqual(releases);
});

test('releaseAll releases every button, and each key and pointer that is down', () => {
  const { controls, sendInputs } = createControls();
  sendInputs(
    { button: 'up', down: true },
    { ...createKeyInput('a', true), repeat: true },
    createKeyInput('b', true),
    createKeyInput('b', false),
    createPointerInput('down', { id: 1 }),
    createPointerInput('move', { id: 1, buttons: 1, x: 0.9 }),
    createPointerInput('move', { id: 2 }),
  );
  expect(controls.isHolding).toBe(true);
  controls.pending = [];
  controls.releaseAll();
  expect(controls.pending).toEqual([
    { button: 'up', down: false },
    { button: 'left', down: false },
    createKeyInput('a', false),
    createPointerInput('up', { id: 1, x: 0.9, changedButton: -1 }),
  ]);
  expect(controls.isHolding).toBe(false);
});

test('no key or pointer stays down after a pause or a take-over', async () => {
  const { player, listInputsByTick } = createListeningPlayer();
  const presses = [createKeyInput('a', true), createPointerInput('down')];
  const releases = [createKeyInput('a', false), createPointerInput('up', { changedButton: -1 })];
  for (const input of presses) await player.input(input);
  await player.step();
  await player.step();
  await player.pause();
  await player.step();
  expect(listInputsByTick()).toEqual([presses, [], releases]);

  await seekTo(player, 1);
  await player.takeOver();
  await player.step();
  expect(listInputsByTick()).toMatchObject([presses, releases]);
  expect(player.run.replay.entries.map(({ tick }) => tick)).toEqual([0, 0, 1, 1]);
});
