import type { Button, Point, Settings } from '@/lib/engine/game';
import { createRandom } from '@/lib/engine/random';
import { padCentre, type Terrain } from './ground';
import { makeTerrain } from './terrain';

/** Where the craft's centre is, in metres. `y` grows downward. */
export interface Pose extends Point {
  /** Degrees clockwise from upright. */
  angle: number;
}

export interface State extends Pose {
  /** Metres a second, to the right and downward. */
  vx: number;
  vy: number;
  /** Seconds of burn left. */
  fuel: number;
  held: Partial<Record<Button, boolean>>;
  /** The pose before the last step. */
  last: Pose;
  /** What the picture needs to know about the engine. */
  plume: { time: number; flame: number; dust: number };
  outcome: 'landed' | 'crashed' | null;
  terrain: Terrain;
  settings: Settings;
}

// #region state
export const FULL_TANK = 20;

export function init(seed: number, settings: Settings): State {
  const terrain = makeTerrain(createRandom(settings.day ?? seed));
  const x = padCentre(terrain.pads[0]) - 36;
  const pose = { x, y: 40, angle: 0 };

  return {
    ...pose,
    vx: 3,
    vy: 0,
    fuel: FULL_TANK,
    held: { up: false, left: false, right: false },
    last: pose,
    plume: { time: 0, flame: 0, dust: 0 },
    outcome: null,
    terrain,
    settings: { ...settings },
  };
}
// #endregion
