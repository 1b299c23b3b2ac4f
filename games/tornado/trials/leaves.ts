// Loose leaves, which make a fault in the field plain to see.

import { length } from '../field/maths';
import { totalWind } from '../field/sum';
import type { Tornado } from '../field/tornado';
import type { Body } from '../ground/body';
import { fly } from '../ground/debris';
import { SOUND } from '../ground/settings';

export interface Spot {
  x: number;
  y: number;
  z: number;
}

export interface Leaf extends Body {
  home: Spot;
  /** Where it has lately been, oldest first. */
  trail: Spot[];
  /** Its speed became `NaN`, or passed that of sound. */
  lost: boolean;
}

const TRAIL_LENGTH = 10;

export function createLeaf(home: Spot): Leaf {
  const still = { vx: 0, vy: 0, vz: 0 };
  return { ...home, ...still, home, trail: [home], lost: false };
}

export function blow(
  leaf: Leaf,
  tornadoes: Tornado[],
  terminalSpeed: number,
  dt: number,
): void {
  if (leaf.lost) return;
  const wind = totalWind(tornadoes, leaf.x, leaf.y, leaf.z);
  const moved = fly(leaf, wind, terminalSpeed, dt);
  leaf.lost = !(length(moved.vx, moved.vy, moved.vz) < SOUND);
  if (!leaf.lost) Object.assign(leaf, moved);
}

export function leaveTrail(leaf: Leaf): void {
  const { x, y, z, trail, lost } = leaf;
  if (!lost)
    leaf.trail = [...trail, { x, y, z }].slice(-TRAIL_LENGTH);
}
