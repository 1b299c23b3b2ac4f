import { padCentre } from './ground';
import { FOOT } from './hull';
import type { State } from './state';

/** Puts the feet `height` metres above the wide pad, at rest. */
function hold(
  state: State,
  height: number,
  { x = 0, vx = 0, vy = 0, angle = 0 } = {},
): void {
  const pad = state.terrain.pads[0];
  const pose = {
    x: padCentre(pad) + x,
    y: pad.y - FOOT.y - height,
    angle,
  };
  Object.assign(state, pose, { vx, vy, last: pose });
}

export const scenes = {
  /** From rest at 100 m: the latest safe burn starts at 40.5 m. */
  fall(state: State): void {
    hold(state, 100);
  },

  /** Left alone, it meets the pad at 4.1 m/s. */
  drop(state: State): void {
    hold(state, 5.2);
  },

  /** Thrown up and across, to fly a parabola. */
  arc(state: State): void {
    hold(state, 45, { x: -45, vx: 4, vy: -5 });
  },

  /** At rest, leaning to the right. */
  leaning(state: State): void {
    hold(state, 45, { x: -20, angle: 30 });
  },

  /** From rest at 100 m, with little more than one late burn needs. */
  lowFuel(state: State): void {
    hold(state, 100);
    state.fuel = 7;
  },

  /** Gentle and upright, but sliding left at 4 m/s. */
  skid(state: State): void {
    hold(state, 2, { x: 8, vx: -4 });
  },

  /** Braking above the wide pad, with the engine lit. */
  poster(state: State): void {
    hold(state, 11, { x: -9, vx: 2, vy: 2.5, angle: -15 });
    state.plume = { time: 12, flame: 1, dust: 1 };
    state.fuel = 16;
  },
};
