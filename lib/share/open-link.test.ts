// @vitest-environment jsdom
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import lander from '@/games/lander';
import { Edits } from '../editing/edits';
import { HotSwap } from '../editing/hot-swap';
import { Workbench } from '../editing/workbench';
import { playFor, settled, swapTo, testPlayer } from '../engine/testing';
import { createTestHost } from '../worker/testing';
import { Referee } from '../scores/referee';
import { withWholeFiles } from '../workshop/whole-files';
import { capture } from './capture';
import { contentsOf } from './contents';
import { readLink } from './link';
import { leaveLink, openLink } from './open-link';

const ENTRY = 'games/lander/index.ts';
const GRAVITY = 'lander/gravity';
const { project, createPlayer, createRunner } = createTestHost('lander', { msPerClockRead: 0 });
Object.assign(project, withWholeFiles(project));
const withGravity = (text) =>
  project.listings[GRAVITY].text.replace('state.settings.gravity', text);

vi.mock('../scores/client', () => ({
  askForTicket: async () => ({ ticket: 't', seed: 1, version: lander.ranking.version }),
}));

afterEach(() => localStorage.clear());

async function linkWith(id, text) {
  const player = createPlayer(lander);
  const edits = new Edits(project, null);
  edits.edit(id, text);
  await swapTo(player, edits.overlays());
  await playFor(player, 1);
  return readLink((await capture(edits, player, ENTRY, 'run')).fragment);
}

/** A real workbench, whose sandbox is in this process. */
async function openLesson() {
  const workbench = new Workbench(project, '');
  const pool = {
    connect: async (player, _, events) => new HotSwap(player, createRunner(), events),
    disconnect() {},
    clear() {},
  };
  workbench.sandbox = async () => pool;
  onTestFinished(workbench.open());
  const player = testPlayer(lander);
  await settled(player);
  workbench.attach(player, ENTRY);
  const referee = new Referee(player, workbench);
  onTestFinished(referee.open());

  return {
    workbench,
    player,
    referee,
    open: (link) =>
      openLink(workbench, link, contentsOf(link, project), new AbortController().signal),
    async playRanked() {
      await referee.start();
      await playFor(player, 1);
    },
    async answer(agreed) {
      await vi.waitFor(() => expect(referee.value.question).toBe('set-up'), { interval: 1 });
      referee.answer(agreed);
    },
  };
}

test('a link carries an edit made in the workshop, outside any listing of the lesson', async () => {
  const id = Object.keys(project.listings).find((id) => id.includes('.ts+'));
  const text = `${project.listings[id].text}\n// Mine`;
  const { player, open } = await openLesson();
  expect(await open(await linkWith(id, text))).toBe('exact');
  expect([player.run.code, localStorage.length]).toEqual([{ [id]: text }, 0]);
});

test("none of a link's code stays in the game, even if the reader's own has an error", async () => {
  const { workbench, player, open } = await openLesson();
  workbench.edits.edit(GRAVITY, withGravity('('));
  await workbench.taken();
  await open(await linkWith(GRAVITY, withGravity('7')));
  expect(player.run.code).toEqual({ [GRAVITY]: withGravity('7') });

  await leaveLink(workbench, () => {});
  expect(workbench.edits.overlays()).toEqual({ [GRAVITY]: withGravity('(') });
  expect(player.run.code).toEqual({});
});

test('nor does a link with an error fall back to the link before it', async () => {
  const { player, open } = await openLesson();
  await open(await linkWith(GRAVITY, withGravity('7')));
  const link = await linkWith(GRAVITY, withGravity('8'));
  link.drafts[GRAVITY].text = withGravity('(');
  await open(link);
  expect(player.run.code).toEqual({});
});

test('a link opens during a ranked run only if the reader gives the run up', async () => {
  const { workbench, player, referee, open, playRanked, answer } = await openLesson();
  const link = await linkWith(GRAVITY, withGravity('7'));
  await playRanked();
  const { run } = player;

  expect((await Promise.all([open(link), answer(false)]))[0]).toBe('declined');
  expect([referee.value.is, player.run === run, workbench.edits.value.drafts]).toEqual([
    'ranked',
    true,
    {},
  ]);
  expect((await Promise.all([open(link), answer(true)]))[0]).toBe('exact');
  expect(referee.value.is).toBe('unranked');
});

test('leaving a link asks first too, during a ranked run', async () => {
  const { workbench, player, referee, open, playRanked, answer } = await openLesson();
  workbench.edits.edit(GRAVITY, withGravity('2'));
  await open(await linkWith(GRAVITY, withGravity('7')));
  await playRanked();
  const close = vi.fn();

  await Promise.all([leaveLink(workbench, close), answer(false)]);
  expect([referee.value.is, player.display.fair, close.mock.calls]).toEqual(['ranked', true, []]);
  await Promise.all([leaveLink(workbench, close), answer(true)]);
  expect(close).toHaveBeenCalledOnce();
  expect(player.run.code).toEqual({ [GRAVITY]: withGravity('2') });
});
