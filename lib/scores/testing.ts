// A stage, its referee and a real server, joined by a stand-in for `fetch`.

import { onTestFinished, vi } from 'vitest';
import { Edits } from '../editing/edits';
import { HotSwap } from '../editing/hot-swap';
import { settled, testPlayer } from '../engine/testing';
import { createTestHost } from '../worker/testing';
import { scoreApi } from '../server/scores/testing';
import type { RankedGame } from './contract';
import { Referee } from './referee';

export function serve(games: Record<string, RankedGame>) {
  const api = scoreApi(games);
  const network = vi.fn(async (url: string, { body }: { body?: string }) => {
    const [, , route, item] = url.split('/');
    if (route === 'runs') return item ? api.standing(item) : api.ask(JSON.parse(body!));
    return item ? api.entry(item) : api.post(JSON.parse(body!));
  });
  vi.stubGlobal('fetch', network);
  return { api, network };
}

export async function openStage(name: string, game: RankedGame) {
  const { project, createRunner } = createTestHost(name, { msPerClockRead: 0 });
  const player = testPlayer(game) as Referee['player'];
  const edits = new Edits(project, null);
  const waiting: (() => void)[] = [];
  const onSettled = () => waiting.splice(0).forEach((resolve) => resolve());
  const swap = new HotSwap(player, createRunner(), { onAttempt() {}, onSettled });
  edits.subscribe(() => swap.requestSwap(edits.overlays()));
  const taken = () =>
    new Promise<void>((resolve) => {
      waiting.push(resolve);
      swap.requestSwap(edits.overlays());
    });

  await settled(player);
  const referee = new Referee(player, { edits, project, taken });
  onTestFinished(referee.open());

  /** Lets real time pass, as one frame of the page. */
  async function frame(lengthMs: number): Promise<void> {
    vi.advanceTimersByTime(lengthMs);
    player.frame(Date.now());
    await settled(player);
  }

  async function playToEnd(): Promise<void> {
    await player.play();
    while (player.display.status === 'running') await frame(100);
  }

  return { player, edits, referee, taken, frame, playToEnd };
}
