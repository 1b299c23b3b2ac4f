import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import lander from '@/games/lander';
import snake from '@/games/snake';
import { settled } from '../engine/testing';
import { closeDatabase } from '../server/database';
import { setClock } from '../server/scores/testing';
import { temporaryFolder } from '../server/testing/databases';
import { judge } from './judge';
import { Outbox } from './outbox';
import { openStage, serve } from './testing';

let api, network;

beforeEach(() => {
  const stored = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
    removeItem: (key) => stored.delete(key),
  });
  vi.stubEnv('DATABASE_URL', '');
  vi.stubEnv('DATA_DIR', temporaryFolder());
  setClock('2027-01-02T12:00:00Z');
  ({ api, network } = serve({ snake, lander }));
});
afterEach(closeDatabase);

const phaseOf = (referee, phase) =>
  vi.waitFor(() => expect(referee.value).toMatchObject(phase), { interval: 1 });

async function underWay(name = 'snake', game = snake) {
  const stage = await openStage(name, game);
  await stage.referee.start();
  await stage.player.play();
  for (let count = 0; count < 4; count++) await stage.frame(100);
  return stage;
}

test.each(Object.entries({ snake, lander }))(
  'whatever the frames, keys and pauses, the server replays the run of %s that was played',
  async (name, game) => {
    // So that a crash is posted too.
    const scoreAll = {
      ...game,
      ranking: { ...game.ranking, score: (state) => state.fuel ?? state.score },
    };
    ({ api } = serve({ [name]: scoreAll }));
    const { player, referee, frame, playToEnd } = await openStage(name, scoreAll);
    const button = fc.constantFrom('up', 'down', 'left', 'right');
    const gesture = fc.oneof(
      { weight: 5, arbitrary: fc.integer({ min: 1, max: 250 }).map((ms) => () => frame(ms)) },
      {
        weight: 4,
        arbitrary: fc.record({ button, down: fc.boolean() }).map((key) => () => player.input(key)),
      },
      fc.constantFrom(
        () => player.togglePause(),
        () => player.play(),
        () => player.resize(player.screen),
        async () => {
          if (referee.value.is !== 'ranked') return;
          const refused = player.step();
          referee.answer(false);
          await refused;
        },
      ),
    );

    const property = fc.asyncProperty(
      fc.array(gesture, { minLength: 40, maxLength: 200 }),
      async (gestures) => {
        await referee.start();
        for (const make of gestures) await make();
        await playToEnd();
        const { config, end } = player.run;
        const { state } = player.pageRunner.moment;
        await referee.outbox.post('Test');
        fc.pre(referee.outbox.value.error !== 'copy');

        const entry = await (await api.entry(referee.outbox.value.standing.id)).json();
        expect(entry).toMatchObject({
          seed: config.seed,
          ticks: end.tick,
          score: scoreAll.ranking.score(state),
        });
        // Keys that were let go after the end never reach the server's game.
        expect({ ...judge(scoreAll, entry).state, held: 0 }).toEqual({ ...state, held: 0 });
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 25 });
  },
);

describe.each([
  ['step', ({ player }) => player.step(), ({ run }, tick) => run.end.tick === tick + 1],
  ['rewind', ({ player }) => player.step(-1), ({ run }) => run.rewound],
  ['rewind', ({ player }) => player.seek(1), ({ run }) => run.shown.tick === 1],
  [
    'autopilot',
    ({ player }) => [player.setAutopilot(true), player.play()],
    ({ display }) => display.autopilot,
  ],
  ['speed', ({ player }) => player.setSpeed(0.5), ({ display }) => display.speed === 0.5],
  [
    'setting',
    ({ player }) => player.changeSetting('wind', 0.1),
    ({ display }) => display.settings.wind === 0.1,
  ],
  [
    'set-up',
    ({ player }) => player.restart({ scene: 'drop' }),
    ({ run }) => run.config.scene === 'drop',
  ],
  ['edit', ({ edits }) => edits.switchVariants(['always-up']), ({ display }) => display.edited],
  [
    'edit',
    ({ edits }) => edits.edit('lander/gravity', `${edits.textOf('lander/gravity')} `),
    ({ display }) => display.edited,
  ],
])('%s', (question, meddle, hasHappened) => {
  test('pauses and asks, and happens only if the reader agrees', async () => {
    const stage = await underWay('lander', lander);
    const { player, referee, taken } = stage;
    const { tick } = player.run.end;

    for (const agreed of [false, true]) {
      meddle(stage);
      await phaseOf(referee, { is: 'ranked', question });
      expect(player.display).toMatchObject({ status: 'paused', fair: true });
      referee.answer(agreed);
      await phaseOf(referee, agreed ? { is: 'unranked' } : { is: 'ranked', question: undefined });
      await taken();
      await vi.waitFor(() => expect(hasHappened(player, tick)).toBe(agreed), { interval: 1 });
    }
    await stage.playToEnd();
    expect(referee.outbox.value.run).toBeUndefined();
  });
});

test('a ranked run sets aside edits and all else, and leaving brings the edits back', async () => {
  const { player, edits, referee, taken } = await openStage('lander', lander);
  const text = edits.textOf('lander/gravity').replace('state.settings.gravity', '0');
  edits.edit('lander/gravity', text);
  edits.switchVariants(['always-up']);
  await taken();
  await Promise.all([
    player.changeSetting('wind', 0.5),
    player.setAutopilot(true),
    player.setSpeed(0.1),
  ]);

  await referee.start();
  expect(player.run.runner).toBe(player.pageRunner);
  expect(player.run.config).toEqual({ seed: 20_820, settings: {}, epochMs: Date.now() });
  expect(player.display).toMatchObject({ status: 'ready', fair: true, autopilot: false, speed: 1 });
  await referee.close();
  await taken();
  expect(player.run.code).toEqual({ 'lander/gravity': text });
});

test('a restart is ranked too, asks first when paused, and keeps the best run waiting', async () => {
  const { player, referee, frame, playToEnd } = await underWay();
  const { ticket } = referee.value;
  await player.pause();
  await player.restart();
  await phaseOf(referee, { ticket, question: 'restart' });
  await player.play();
  await phaseOf(referee, { ticket, question: undefined });

  while (player.run.end.tick < 4) await frame(50);
  await player.input({ button: 'up', down: true });
  await playToEnd();
  await player.restart();
  await phaseOf(referee, { is: 'ranked' });
  await playToEnd();
  expect(referee.value).toEqual({ is: 'over', score: 0 });
  expect(referee.outbox.value.run.ticket).toBe(ticket.ticket);
});

test('a run outlasts a failure and a reload, and a lost answer does not double it', async () => {
  const { referee, playToEnd } = await underWay();
  await playToEnd();
  const deliver = network.getMockImplementation();
  network.mockRejectedValueOnce(new TypeError());
  network.mockImplementationOnce((...sent) =>
    deliver(...sent).then(() => Promise.reject(new TypeError())),
  );
  for (const entries of [0, 1]) {
    await referee.outbox.post('Test');
    expect(referee.outbox.value).toMatchObject({ run: { score: 0 }, error: 'unreachable' });
    expect((await api.board('game=snake')).scores).toHaveLength(entries);
  }

  const reloaded = new Outbox('snake');
  await reloaded.post('Test');
  expect(reloaded.value).toEqual({ standing: expect.objectContaining({ rank: 1 }) });
  expect((await api.board('game=snake')).scores).toHaveLength(1);
  for (const stored of [null, '{', 'null', '{"format":1,"ticket":"a"}']) {
    if (stored) localStorage.setItem('boucle:unposted:snake', stored);
    expect(new Outbox('snake').value.run).toBeUndefined();
  }
});

test('with no server, or one with other rules, the game plays on unranked', async () => {
  const { player, referee, playToEnd } = await openStage('snake', snake);
  network.mockRejectedValueOnce(new TypeError());
  await referee.start();
  expect(referee.value).toMatchObject({ is: 'failed', code: 'unreachable' });
  serve({ snake: { ...snake, ranking: { ...snake.ranking, version: 99 } } });
  await referee.value.retry();
  expect(referee.value).toMatchObject({ is: 'failed', code: 'stale-page' });
  await playToEnd();
  expect([player.display.outcome, referee.outbox.value.run]).toEqual(['wall', undefined]);
});

test('an entry plays to its end, and is the reader’s own game once taken over', async () => {
  const { id } = await api.rank('snake', () => ({ inputs: [{ tick: 4, button: 'up' }] }));
  const { player, referee, playToEnd } = await openStage('snake', snake);
  await referee.watch(id);
  await playToEnd();
  expect(player.display).toMatchObject({
    status: 'over',
    fair: false,
    hud: { headX: 12, headY: 0 },
  });
  expect(referee.value.is).toBe('watching');
  player.seek(3);
  await settled(player);
  await player.takeOver();
  expect(referee.value.is).toBe('off');
});
