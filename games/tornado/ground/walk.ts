import type { Wind } from '../field/wind';
import { columnAt, AIR, type Building } from './blocks';
import { GRAVITY, MODES, TICK_SECONDS } from './settings';
import type { State } from './state';
import { push, STANDING, type Walker } from './walker';

/** In m/s. */
const RUNNING_SPEED = 7;
/** The share of its speed that a walker on its feet keeps each tick. */
const SLIDE = 0.5;
/** Short enough, in metres, never to step through a wall. */
const STRIDE = 0.5;
/** Legs go no farther than this. The wind may. */
export const FIELDS = {
  west: -52,
  east: 52,
  south: -28,
  north: 78,
};

function isBlocked(village: Building[], { x, y, z }: Walker) {
  if (z < STANDING) return true;
  const column = columnAt(village, Math.round(x), Math.round(y));
  const feet = z - STANDING;
  const beside = column.slice(
    Math.floor(feet),
    Math.ceil(feet + 2),
  );
  return [...beside].some((letter) => letter !== AIR);
}

/** Moves along one axis as far as there is room. Says if it hit. */
function slide(
  village: Building[],
  walker: Walker,
  axis: 'x' | 'y' | 'z',
  distance: number,
): boolean {
  // A walker on whom a block has dropped may move out of it.
  const walls = isBlocked(village, walker) ? [] : village;
  const strides = Math.min(
    40,
    Math.ceil(Math.abs(distance) / STRIDE),
  );
  for (let stride = 0; stride < strides; stride++) {
    const before = walker[axis];
    walker[axis] += distance / strides;
    if (!isBlocked(walls, walker)) continue;
    const landed = axis === 'z' && distance < 0;
    walker[axis] = landed ? Math.floor(before) : before;
    return true;
  }
  return false;
}

function legsOf({ held }: State, { kind, x, y }: Walker) {
  if (kind !== 'you') return { x: 0, y: 0 };
  const east =
    Number(held.right && x < FIELDS.east) -
    Number(held.left && x > FIELDS.west);
  const north =
    Number(held.up && y < FIELDS.north) -
    Number(held.down && y > FIELDS.south);
  const speed = RUNNING_SPEED / (Math.hypot(east, north) || 1);
  return { x: east * speed, y: north * speed };
}

export function walk(state: State, walker: Walker, wind: Wind) {
  const { mode, peakWind } = state.settings;
  const dt = TICK_SECONDS;
  // A spectator is not really there, for the wind or for the walls.
  const isGhost =
    walker.kind === 'you' && MODES[mode] === 'spectator';
  const village = isGhost ? [] : state.village;
  const felt = isGhost ? { x: 0, y: 0, z: 0 } : wind;
  const legs = legsOf(state, walker);

  walker.last = { x: walker.x, y: walker.y, z: walker.z };
  walker.vz -= GRAVITY * dt;
  push(walker, felt, peakWind, dt);

  const east = (walker.vx + legs.x) * dt;
  const north = (walker.vy + legs.y) * dt;
  if (slide(village, walker, 'x', east)) walker.vx = 0;
  if (slide(village, walker, 'y', north)) walker.vy = 0;
  if (!slide(village, walker, 'z', walker.vz * dt)) return;

  walker.vz = 0;
  if (walker.carried) return;
  walker.vx *= SLIDE;
  walker.vy *= SLIDE;
}
