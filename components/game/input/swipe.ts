import type { Button } from '@/lib/engine/game';
import type { Player } from '@/lib/engine/player';
import { listen, type Stop } from '@/lib/listen';

const SWIPE_PIXELS = 18;

function directionOf(across: number, down: number): Button {
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? 'right' : 'left';
  return down > 0 ? 'down' : 'up';
}

/** Steers during the swipe, not at its end, so one finger can chain turns without lifting. */
export function listenToSwipes(canvas: HTMLElement, player: Player): Stop {
  let from: { x: number; y: number } | null = null;
  let pressed: Button | null = null;

  function release(): void {
    if (pressed) void player.input({ button: pressed, down: false });
    pressed = null;
  }

  function end(): void {
    release();
    from = null;
  }

  return listen(canvas, {
    pointerdown({ pointerType, clientX, clientY }) {
      // Until the game is under way, a finger on it scrolls the page.
      const isRunning = player.display.status === 'running';
      // A held button would fight the finger that such a game follows.
      const { usesPointer, controls } = player.definition;
      const steering = pointerType !== 'mouse' && isRunning && !(usesPointer && controls.hold);
      from = steering ? { x: clientX, y: clientY } : null;
    },
    pointermove({ clientX: x, clientY: y }) {
      if (!from || Math.hypot(x - from.x, y - from.y) < SWIPE_PIXELS) return;
      const button = directionOf(x - from.x, y - from.y);
      from = { x, y };
      if (button === pressed) return;
      release();
      pressed = button;
      void player.input({ button, down: true });
    },
    pointerup: end,
    pointercancel: end,
  });
}
