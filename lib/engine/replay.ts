import { cloneHeap } from './heap';
import { applyChange, type GameEvent } from './event-log';
import type { Game } from './game';

interface TickState<State extends object> {
  tick: number;
  state: State;
}

/**
 * Plays `events`, which are in order, from `start` until `lastTick` or the end of the game. `start`
 * is left untouched. `visit` sees each tick before its events, and may return `true` to stop there.
 */
export function replay<State extends object>(
  game: Game<State>,
  start: TickState<State>,
  events: readonly GameEvent[],
  lastTick: number,
  visit?: (current: TickState<State>) => boolean | void,
): TickState<State> {
  const now = { tick: start.tick, state: cloneHeap(start.state) };
  let next = 0;
  while (!visit?.(now) && now.tick < lastTick && game.outcome(now.state) === null) {
    while (next < events.length && events[next].tick <= now.tick) {
      applyChange(game, now.state, events[next++]);
    }
    game.step(now.state);
    now.tick += 1;
  }
  return now;
}
