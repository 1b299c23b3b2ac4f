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
    const nets = state.netUsed ? [] : [NET];
    const all = [...nets, ...solidsOf(state)];
    const hit = firstHit(state.ball, path, all);
    const time = hit === null ? 1 : hit.time;
    state.ball = add(state.ball, scale(path, time));
    if (hit === null) return;

    state.netUsed ||= hit.solid.top === NET.top;
    bounce(state, hit.solid, hit.normal);
    distance *= 1 - time;
  }
}
// #endregion
