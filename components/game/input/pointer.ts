import type { PointerInput } from '@/lib/engine/game';
import type { Player } from '@/lib/engine/player';
import { listen, type Stop } from '@/lib/listen';

/** Finer than a pixel in full screen, and short in a share link. */
const POSITION_STEPS = 10_000;
const PIXELS_PER_WHEEL_LINE = 16;

type Fields = Partial<PointerInput> & Pick<PointerInput, 'pointer' | 'x' | 'y'>;

export function sendPointer(player: Player, fields: Fields): void {
  const [x, y] = [fields.x, fields.y].map(
    (share) => Math.round(share * POSITION_STEPS) / POSITION_STEPS,
  );
  const { width, height } = player.screen;
  const defaults = { id: 0, buttons: 0, changedButton: 0, deltaY: 0, width, height };
  void player.input({ ...defaults, ...fields, x, y });
}

/** Sends the mouse, the pen, each finger and the wheel to a game that reads them. */
export function listenToPointers(canvas: HTMLElement, player: Player): Stop {
  /** A browser's ids grow for ever. The game's are 0 for the mouse, then 1, 2 and so on. */
  const touchIds = new Map<number, number>();

  function locate({ clientX, clientY }: MouseEvent) {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return { x: (clientX - left) / width, y: (clientY - top) / height };
  }

  function forwardEvent(event: PointerEvent, pointer: PointerInput['pointer']): void {
    const { pointerId, pointerType, buttons, button, type } = event;
    const id = pointerType === 'touch' ? touchIds.get(pointerId) : 0;
    if (id === undefined || !player.definition.usesPointer) return;
    if (pointer === 'up') touchIds.delete(pointerId);
    const changedButton = type === 'pointercancel' ? -1 : Math.max(0, button);
    sendPointer(player, { pointer, id, buttons, changedButton, ...locate(event) });
  }

  function handleWheel(event: WheelEvent): void {
    if (!player.definition.usesWheel || player.display.status !== 'running') return;
    event.preventDefault();
    const deltaY = Math.round(event.deltaY * (event.deltaMode === 0 ? 1 : PIXELS_PER_WHEEL_LINE));
    sendPointer(player, { pointer: 'wheel', deltaY, buttons: event.buttons, ...locate(event) });
  }

  return listen(canvas, {
    pointerdown(event) {
      if (!player.definition.usesPointer) return;
      if (event.pointerType === 'touch') {
        // Until the game is under way, a finger on it scrolls the page.
        if (player.display.status !== 'running') return;
        touchIds.set(event.pointerId, Math.max(0, ...touchIds.values()) + 1);
      }
      // A drag goes on beyond the canvas, and its release always arrives.
      if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
      forwardEvent(event, 'down');
    },
    pointermove: (event) => forwardEvent(event, 'move'),
    pointerup: (event) => forwardEvent(event, 'up'),
    pointercancel: (event) => forwardEvent(event, 'up'),
    wheel: handleWheel,
    contextmenu(event) {
      if (player.definition.usesPointer && player.display.status === 'running')
        event.preventDefault();
    },
  });
}
