import { expect, test, vi } from 'vitest';
import lander from '@/games/lander';
import snake from '@/games/snake';
import { playFor, settled, swapTo } from '../engine/testing';
import { createTestHost } from '../worker/testing';
import { watchWhatIf } from './watch-what-if';

async function setUp(name, game) {
  const host = createTestHost(name, { msPerClockRead: 0 });
  const player = host.createPlayer(game);
  await settled(player);
  const answers = [];
  watchWhatIf(player, host.tracer, (answer) => answers.push(answer));
  const edit = (id, ...change) => {
    const { region, text } = host.project.listings[id];
    return swapTo(player, { [region]: text.replace(...change) });
  };
  async function answerTo(action) {
    const before = answers.length;
    await action();
    await vi.waitUntil(() => answers.length > before, { timeout: 20_000, interval: 1 });
    return answers.at(-1);
  }
  return { player, edit, answerTo, answers };
}

test('a snake that died at the wall would have gone through it', async () => {
  const { player, edit, answerTo } = await setUp('snake', snake);
  await player.step();
  await player.input({ button: 'down', down: true });
  await playFor(player, 3);
  const { was, would, parting } = await answerTo(() => edit('snake/wrap/advance', '', ''));
  expect([was.outcome, would.outcome, was.tick(parting)]).toEqual(['wall', null, 10]);
  expect([would.value(10, 0), would.value(10, 1)]).toEqual([9.5 / 18, 0.5 / 18]);
});

test('the paths part at the first tick that the change touches', async () => {
  const { player, edit, answerTo } = await setUp('lander', lander);
  for (let tick = 0; tick < 50; tick++) await player.step();
  await player.input({ button: 'up', down: true });
  await playFor(player, 1);
  const { was, would, parting } = await answerTo(() => player.changeSetting('thrust', 5));
  expect([was.tick(parting), would.lastTick]).toEqual([51, was.lastTick]);

  await answerTo(() => player.changeSetting('thrust', 4));
  const same = await answerTo(() => edit('lander/gravity', '{', '{ /* nothing */'));
  expect(same.parting).toBeNull();
});

test('a change of verdict alone is a difference', async () => {
  const { player, edit, answerTo } = await setUp('lander', lander);
  await player.restart({ scene: 'drop' });
  await playFor(player, 3);
  const { was, would, parting } = await answerTo(() =>
    edit('lander/landing', /vertical: 3/, 'vertical: 5'),
  );
  expect([was.outcome, would.outcome, parting]).toEqual(['crashed', 'landed', was.length - 1]);
});

test("before any flight, the autopilot's keys are replayed, not its judgement", async () => {
  const { player, answerTo } = await setUp('lander', lander);
  const { was, would, keys } = await answerTo(() => player.changeSetting('gravity', 2));
  expect([keys, was.outcome, would.outcome]).toEqual(['autopilot', 'landed', 'crashed']);
});

test('the answer is withdrawn when the game moves on, and a new game asks nothing', async () => {
  const { player, answerTo, answers } = await setUp('lander', lander);
  await answerTo(() => player.changeSetting('gravity', 2));
  expect(await answerTo(() => player.play())).toBeNull();
  await player.changeSetting('gravity', 3);
  await player.restart();
  const next = await answerTo(() => player.changeSetting('wind', 0.1));
  expect(answers.slice(1)).toEqual([null, next]);
  expect(next.plan.config.settings).toEqual({ gravity: 3, wind: 0.1 });
});

test('with longer steps, keys fall at the same times and the flight ends as late', async () => {
  const { player, edit, answerTo } = await setUp('lander', lander);
  for (let tick = 0; tick < 240; tick++) {
    if (tick === 120) await player.input({ button: 'up', down: true });
    await player.step();
  }
  const { would } = await answerTo(() => edit('lander/step', '120', '60'));
  expect(would.lastTick).toBe(120);
  expect(would.hud.verticalSpeed).toBeCloseTo(2 * 1.62 - 4, 9);
});

test('an edit to the autopilot has it fly again', async () => {
  const { edit, answerTo } = await setUp('lander', lander);
  const { would, keys } = await answerTo(() =>
    edit('lander/autopilot', 'up: upright', 'up: false'),
  );
  expect([keys, would.outcome]).toEqual(['again', 'crashed']);
});

test('a fault that only the replay reaches is reported with its line', async () => {
  const { edit, answerTo } = await setUp('lander', lander);
  const late = 'if (state.vy > 5) state.combo += 1;';
  const problem = await answerTo(() => edit('lander/gravity', '{', `{\n${late}`));
  expect(problem).toMatchObject({ kind: 'not-finite', region: 'lander/gravity', line: 2 });
});
