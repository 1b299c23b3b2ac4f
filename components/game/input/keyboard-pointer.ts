import type { Player } from '@/lib/engine/player';
import { listen, stopAll, type Stop } from '@/lib/listen';
import { sendPointer } from './pointer';

/** Of the canvas, for each key press. */
const STEP = 0.025;
const DIRECTIONS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const clampShare = (share: number): number => Math.min(1, Math.max(0, share));

/** A pointer for the keyboard: Shift with the arrows moves it, and Shift with Space presses it. */
export function listenToKeyboardPointer(
  stage: HTMLElement,
  canvas: HTMLElement,
  player: Player,
): Stop {
  const cursor = document.createElement('span');
  cursor.dataset.part = 'cursor';
  let [x, y, buttons] = [0.5, 0.5, 0];

  function sendEvent(pointer: 'down' | 'move' | 'up'): void {
    Object.assign(cursor.style, { left: `${100 * x}%`, top: `${100 * y}%` });
    canvas.parentElement!.append(cursor);
    sendPointer(player, { pointer, x, y, buttons });
  }

  return stopAll(
    () => cursor.remove(),
    listen(stage, {
      keydown(event) {
        const direction = DIRECTIONS[event.key];
        const isPointerKey = event.shiftKey && (direction || event.code === 'Space');
        if (!isPointerKey || event.target !== stage || !player.definition.usesPointer) return;
        event.preventDefault();
        if (direction) {
          [x, y] = [clampShare(x + STEP * direction[0]), clampShare(y + STEP * direction[1])];
          sendEvent('move');
        } else if (!event.repeat) {
          buttons = 1;
          sendEvent('down');
        }
      },
      keyup({ code }) {
        if (code !== 'Space' || buttons === 0) return;
        buttons = 0;
        sendEvent('up');
      },
      focusout() {
        buttons = 0;
        cursor.remove();
      },
    }),
  );
}
