import { totalWind } from '../field/sum';
import { speedOf } from './body';
import { hurt } from './damage';
import { movePieces } from './pieces';
import { MODES, TICK_SECONDS } from './settings';
import type { State } from './state';
import { comeAgain, hasPassed, later, tornadoesOf } from './storm';
import { sweep } from './sweep';
import { walk } from './walk';

export function step(state: State): void {
  state.seconds += TICK_SECONDS;
  state.storm = later(state, TICK_SECONDS).storm;
  const tornadoes = tornadoesOf(state);

  sweep(state, tornadoes);
  movePieces(state, tornadoes);
  for (const walker of state.walkers) {
    const { x, y, z } = walker;
    walk(state, walker, totalWind(tornadoes, x, y, z));
  }
  hurt(state, windOnYou(state));

  if (!hasPassed(state)) return;
  if (MODES[state.settings.mode] === 'survival') {
    state.outcome ??= 'safe';
  } else comeAgain(state);
}

/** The wind's speed where the reader's walker is. */
export function windOnYou(state: State): number {
  const [{ x, y, z }] = state.walkers;
  return speedOf(totalWind(tornadoesOf(state), x, y, z));
}
