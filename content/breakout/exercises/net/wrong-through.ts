import { bounce } from '@/games/breakout/bounce';
import { firstHit } from '@/games/breakout/first-hit';
import { solidsOf } from '@/games/breakout/solids';
import type { State } from '@/games/breakout/state';
import { add, scale } from '@/games/breakout/vector';
import { TICK_SECONDS } from '@/games/breakout/world';

// #region move
import type { Solid } from '@/games/breakout/world';

type NetState = State & { netUsed?: boolean };

const MAX_SWEEPS = 8;
export const NET: Solid = {
  kind: 'wall',
  left: 0,
  right: 100,
  top: 96,
  bottom: 96,
};

export function moveBall(state: NetState): void {
  let distance = state.settings.speed * TICK_SECONDS;

  for (let n = 0; n < MAX_SWEEPS; n++) {
    const path = scale(state.heading, distance);
    const solids = solidsOf(state);
    if (!state.netUsed) solids.push(NET);
    const hit = firstHit(state.ball, path, solids);
    const time = hit === null ? 1 : hit.time;
    state.ball = add(state.ball, scale(path, time));
    if (hit === null) return;

    bounce(state, hit.solid, hit.normal);
    if (hit.solid.kind === 'wall') state.netUsed = true;
    distance *= 1 - time;
  }
}
// #endregion
