import type { PointerInput } from '@/lib/engine/game';
import { REACH } from './paddle';
import type { State } from './state';
import { clamp } from './vector';
import { RADIUS, SIZE } from './world';

/** Notes where the mouse or the finger is, in world units. */
export function handlePointer(
  state: State,
  { pointer, x }: PointerInput,
): void {
  if (pointer !== 'up') state.pointerX = x * SIZE;
}

/** Puts the paddle under the pointer, if the pointer has moved. */
export function followPointer(state: State): void {
  if (state.pointerX === undefined) return;

  const halfWidth = REACH - RADIUS;
  state.paddleX = clamp(
    state.pointerX,
    halfWidth,
    SIZE - halfWidth,
  );

  // A pointer at rest leaves the paddle to the keys.
  delete state.pointerX;
}
