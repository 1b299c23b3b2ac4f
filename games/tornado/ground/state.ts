import type { Button, Settings } from '@/lib/engine/game';
import { createRandom, type Random } from '@/lib/engine/random';
import type { Building } from './blocks';
import { beginPass, type Cursor } from './cursor';
import type { Piece } from './pieces';
import type { GroundSettings } from './settings';
import { tornadoesOf, type Weather } from './storm';
import { buildVillage, CROSSROADS } from './village';
import { createWalker, type Walker } from './walker';

export interface State extends Weather {
  seconds: number;
  village: Building[];
  cursor: Cursor;
  /** How many blocks the wind has torn out. */
  torn: number;
  pieces: Piece[];
  /** The first is the one that the reader steers. */
  walkers: Walker[];
  held: Record<Button, boolean>;
  health: number;
  outcome: string | null;
  random: Random;
}

// #region walkers
function createWalkers(): Walker[] {
  return [
    createWalker('you', CROSSROADS.x, CROSSROADS.y, 18),
    createWalker('hen', -2, -8, 10),
    createWalker('sheep', 0, 22, 14),
    createWalker('sheep', 30, 26, 14),
    createWalker('cow', 20, -8, 32),
  ];
}
// #endregion

export function init(seed: number, given: Settings): State {
  const settings = given as GroundSettings;
  const weather = { settings, storm: { x: -54, y: 4, phase: 0 } };
  const village = buildVillage();
  return {
    ...weather,
    seconds: 0,
    village,
    cursor: beginPass(village, tornadoesOf(weather), 0),
    torn: 0,
    pieces: [],
    walkers: createWalkers(),
    held: { up: false, down: false, left: false, right: false },
    health: 100,
    outcome: null,
    random: createRandom(seed),
  };
}
