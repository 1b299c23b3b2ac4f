import { advance } from '@/games/snake/advance';
import type { State } from '@/games/snake/state';

// #region step
type Counting = State & { nth?: number; age?: number };

export function step(game: Counting): void {
  if (game.outcome) return;
  const { nth = 1, age = 0, score, body } = game;

  game.heading = game.turns.shift() ?? game.heading;
  game.lastTail = body[body.length - 1];
  advance(game);

  game.age = age + 1;
  if (game.body.length === body.length) return;
  game.score = score + (nth % 4 === 0 && game.age <= 10 ? 5 : 1);
  Object.assign(game, { nth: nth + 1, age: 0 });
}
// #endregion
