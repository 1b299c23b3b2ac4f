// A game of Snake under a reader's edits, played through the real player and worker host.

import snake from '@/games/snake';
import type { Overlays } from '../engine/event-log';
import type { Game } from '../engine/game';
import { settled, swapTo } from '../engine/testing';
import { createTestHost } from '../worker/testing';
import { CodeError, type Problem } from './problem';

export const ADVANCE = 'snake/advance';

export function createSnakeHost(options?: Parameters<typeof createTestHost>[1]) {
  const host = createTestHost('snake', options);

  /** `declarations` go on line 1 of the listing, and `body` at the top of `advance`. */
  function editAdvance(declarations: string, body: string): Overlays {
    const { text } = host.project.listings[ADVANCE];
    return { [ADVANCE]: `${declarations} ${text.replace('\n', () => `\n${body}\n`)}` };
  }

  async function openGame(code: Overlays = {}) {
    const player = host.createPlayer(snake as Game);
    const problems: Problem[] = [];
    player.connectCode({
      runner: host.createRunner(),
      handleRestart() {},
      recoverFromError(error) {
        if (!(error instanceof CodeError)) throw error;
        problems.push(error.problem);
        return false;
      },
    });
    await swapTo(player, code);
    return {
      player,
      problems,
      getScore: () => player.display.hud.score,
      swap: (next: Overlays) => swapTo(player, next),
      async step(count = 1) {
        for (let index = 0; index < count; index++) await player.step();
        return player.display.hud.score;
      },
      async seek(tick: number) {
        player.seek(tick);
        await settled(player);
        if (player.run.shown.tick !== tick) throw new Error(`The seek to tick ${tick} failed.`);
        return player.display.hud.score;
      },
    };
  }

  return { ...host, editAdvance, openGame };
}
