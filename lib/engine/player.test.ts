import fc from 'fast-check';
import { expect, test } from 'vitest';
import lander from '@/games/lander';
import snake from '@/games/snake';
import { createTestHost, readState } from '../worker/testing';
import { fingerprint } from './hash';
import { playFor, seekTo, settled, swapTo, testPlayer } from './testing';

const { project, createPlayer } = createTestHost('lander', { msPerClockRead: 0.1 });
const withGravity = (value) => ({
  'lander/gravity': project.listings['lander/gravity'].text.replace(
    'state.settings.gravity',
    value,
  ),
});
const readShownState = (player) => readState(player.run.runner);

async function readStateAt(player, tick) {
  await seekTo(player, tick);
  expect(player.run.shown.tick).toBe(tick);
  return readShownState(player);
}

test('an edit between two frames loses none of their time', async () => {
  const player = createPlayer(lander);
  await swapTo(player, withGravity('1'));
  await player.play();
  for (let index = 0; index <= 10; index++) {
    player.frame(index * 50);
    if (index >= 5) void swapTo(player, withGravity(`1.${index}`));
    await settled(player);
  }
  const { timeMs, reserveMs } = player.run.end;
  expect(timeMs + reserveMs).toBeCloseTo(500);
  expect(player.run.code).toEqual(withGravity('1.10'));
});

test('an edit is sent while a frame waits for its reply, and the input after it is kept', async () => {
  const player = createPlayer(lander);
  await swapTo(player, withGravity('1'));
  await player.step();
  await player.play();
  player.frame(0);
  await settled(player);

  const { runner } = player.run;
  const execute = runner.execute.bind(runner);
  const sentTypes = [];
  let deliverReplies;
  const delivery = new Promise((resolve) => (deliverReplies = resolve));
  runner.execute = async (replay, action, options) => {
    const result = await execute(replay, action, options);
    sentTypes.push(action.type);
    return delivery.then(() => result);
  };
  player.frame(50);
  await expect.poll(() => sentTypes).toEqual(['advance']);
  void swapTo(player, withGravity('2'));
  void player.input({ button: 'up', down: true });
  await expect.poll(() => sentTypes).toEqual(['advance', 'swap']);
  deliverReplies();
  await player.step();

  const { entries, end } = player.run.replay;
  const tick = end.tick - 1;
  expect(end.timeMs).toBeGreaterThan(50);
  expect(entries).toEqual([
    { tick, overlays: withGravity('2') },
    { tick, button: 'up', down: true },
  ]);
});

test('every tick comes back as it was, through presses, sliders, edits and take-overs', async () => {
  const move = fc.oneof(
    {
      weight: 6,
      arbitrary: fc.record({ button: fc.constantFrom('up', 'left'), down: fc.boolean() }),
    },
    fc.record({ wind: fc.constantFrom(-0.2, 0.3) }),
    fc.record({ gravity: fc.constantFrom('0.1', '1', '0.5 + Math.random()') }),
    fc.record({ back: fc.nat(200) }),
  );
  const script = fc.array(fc.tuple(move, fc.integer({ min: 1, max: 120 })), {
    minLength: 8,
    maxLength: 12,
  });

  await fc.assert(
    fc.asyncProperty(script, async (moves) => {
      const player = createPlayer(lander);
      await player.observe(['x', 'y', 'vy', 'fuel']);
      const seen = [];
      for (const [move, ticks] of moves) {
        if ('button' in move) await player.input(move);
        else if ('wind' in move) await player.changeSetting('wind', move.wind);
        else if ('gravity' in move) await swapTo(player, withGravity(move.gravity));
        else {
          await readStateAt(player, Math.max(0, player.run.end.tick - move.back));
          await player.takeOver();
        }
        for (let tick = 0; tick < ticks; tick++) {
          await player.step();
          const { x, y, vy, fuel } = player.run.observed;
          seen[player.run.end.tick] = [x, y, vy, fuel];
        }
      }
      for (let tick = player.run.end.tick; tick > 0; tick -= 7) {
        const { x, y, vy, fuel } = await readStateAt(player, tick);
        expect([x, y, vy, fuel]).toEqual(seen[tick]);
      }
    }),
    { numRuns: 6 },
  );
});

test('playing the past replays it at the chosen speed, and stops at the end of the run', async () => {
  const player = testPlayer(snake);
  await player.setAutopilot(true);
  await playFor(player, 3);
  await player.setAutopilot(false);
  const end = fingerprint(await readShownState(player));
  expect(player.run.end.tick).toBe(20);

  await readStateAt(player, 0);
  await player.setSpeed(0.25);
  await playFor(player, 2);
  // Half a second of game time is three moves and a third.
  expect(player.run.shown).toMatchObject({ tick: 3, fraction: expect.closeTo(1 / 3) });
  await playFor(player, 20);
  expect(player.display).toMatchObject({ status: 'paused', rewound: false });
  expect(fingerprint(await readShownState(player))).toBe(end);
});

test('an edit or a slider in the past loses nothing, and acts once the reader takes over', async () => {
  const player = createPlayer(lander);
  await playFor(player, 2);
  const { vy } = await readStateAt(player, 120);
  await swapTo(player, withGravity('10'));
  await player.changeSetting('wind', 0.5);
  expect([player.run.shown.tick, player.run.end.tick > 230]).toEqual([120, true]);

  await player.takeOver();
  await player.step();
  expect(player.run.end.tick).toBe(121);
  expect(await readShownState(player)).toMatchObject({
    vy: expect.closeTo(vy + 10 / 120, 9),
    vx: expect.closeTo(3 + 0.5 / 120, 9),
  });
});

test('no button stays held after a pause or a take-over', async () => {
  const player = testPlayer(lander);
  await player.input({ button: 'up', down: true });
  await playFor(player, 1);
  const { fuel } = await readShownState(player);
  await player.step();
  expect([fuel < 19.1, (await readShownState(player)).fuel]).toEqual([true, fuel]);

  const midBurn = (await readStateAt(player, 60)).fuel;
  await player.takeOver();
  await player.step();
  expect((await readShownState(player)).fuel).toBe(midBurn);
});
