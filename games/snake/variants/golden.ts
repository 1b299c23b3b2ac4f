import { randomBelow } from '@/lib/engine/random';
import { advance } from '../advance';
import { freeCells } from '../board';
import type { Colours } from '../colours';
import { disc, line } from '../shapes';
import type { State as PlainState } from '../state';

interface State extends PlainState {
  /** Present while the fruit is golden. */
  gold?: { points: number; lifeMs: number; leftMs: number };
}

// #region fruit
export function eatFruit(state: State): void {
  state.eaten += 1;
  state.score += state.gold?.points ?? 1;
  placeFruit(state);
}

export function placeFruit(state: State): void {
  const free = freeCells(state.body);
  delete state.gold;

  if (free.length === 0) {
    state.fruit = null;
    state.outcome = 'won';
    return;
  }

  state.fruit = free[randomBelow(state.random, free.length)];
  if (randomBelow(state.random, 10) === 0) {
    const lifeMs = 4000;
    state.gold = { points: 5, lifeMs, leftMs: lifeMs };
  }
}
// #endregion

// #region step
import { placeFruit as replaceFruit } from '@/games/snake/fruit';
import { tickMs } from '@/games/snake/speed';

export function step(state: State): void {
  if (state.outcome !== null) return;
  if (state.gold) state.gold.leftMs -= tickMs(state);

  state.heading = state.turns.shift() ?? state.heading;
  state.lastTail = state.body[state.body.length - 1];
  advance(state);

  if (state.gold && state.gold.leftMs <= 0) replaceFruit(state);
}
// #endregion

// #region draw-fruit
export function drawFruit(
  context: CanvasRenderingContext2D,
  { fruit, gold }: State,
  colours: Colours,
): void {
  if (fruit === null) return;
  const { x, y } = fruit;
  const colour = gold ? '#d99a00' : colours.fruit;

  disc(context, { x, y: y + 0.04 }, 0.38, colour);
  disc(context, { x: x - 0.13, y: y - 0.08 }, 0.08, '#ffffff99');

  const stalk = { x: x + 0.03, y: y - 0.32 };
  const tip = { x: x + 0.2, y: y - 0.43 };
  line(context, stalk, tip, 0.15, colours.leaf);

  if (gold) {
    const radius = 0.45 + 0.75 * (gold.leftMs / gold.lifeMs);
    context.strokeStyle = colour;
    context.lineWidth = 0.1;
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.stroke();
  }
}
// #endregion
