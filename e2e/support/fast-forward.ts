import type { Page } from '@playwright/test';
import type { Button } from '../../lib/engine/game';
import type { GameEvent } from '../../lib/engine/event-log';

/** Gives every new game this seed. Call it before the page opens. */
export async function fixSeed(page: Page, seed: number): Promise<void> {
  await page.addInitScript((seed) => {
    crypto.getRandomValues = ((array: Int32Array) => array.fill(seed)) as Crypto['getRandomValues'];
  }, seed);
}

/** Before this frame, this button goes down or up. */
export type Script = Record<number, [Button, boolean]>;

/**
 * Plays the first stage for `frames` frames of 100 ms, as fast as it answers, and then pauses it.
 * Gives back the key presses, each with the tick at which it was really made.
 */
export function fastForward(page: Page, frames: number, script: Script = {}): Promise<GameEvent[]> {
  return page.evaluate(
    async ([frames, script]) => {
      const stage = document.querySelector<HTMLElement>('[data-game]')!;
      const key = (type: string, key: string) =>
        stage.dispatchEvent(new KeyboardEvent(type, { key, code: key }));
      const change = (name: string) =>
        new Promise((resolve) => {
          const observer = new MutationObserver(() => resolve(observer.disconnect()));
          observer.observe(stage, { attributeFilter: [name] });
        });

      const { requestAnimationFrame } = window;
      let onFrame: FrameRequestCallback | undefined;
      let called: FrameRequestCallback | undefined;
      // An editor asks for frames too. The game's loop is the one that asks again as it is called.
      window.requestAnimationFrame = (callback) => {
        if (callback === called) onFrame ??= callback;
        if (callback === onFrame) return 0;
        return requestAnimationFrame(() => {
          called = callback;
          callback(0);
          called = undefined;
        });
      };
      key('keydown', 'p');
      while (!onFrame) await change('data-tick');

      const events: GameEvent[] = [];
      for (let frame = 0; frame <= frames && stage.dataset.status === 'running'; frame++) {
        if (script[frame]) {
          const [button, down] = script[frame];
          key(down ? 'keydown' : 'keyup', `Arrow${button[0].toUpperCase()}${button.slice(1)}`);
          events.push({ button, down, tick: Number(stage.dataset.tick) });
        }
        const shown = change('data-tick');
        onFrame(frame * 100);
        await shown;
      }
      window.requestAnimationFrame = requestAnimationFrame;
      key('keydown', 'Escape');
      return events;
    },
    [frames, script] as const,
  );
}
