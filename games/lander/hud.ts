import { toRadians } from './angle';
import { nearestPad, offsetTo } from './ground';
import { altitude } from './hull';
import { LIMITS, checkLanding } from './landing';
import { padMargin } from './pad-margin';
import { FULL_TANK, type State } from './state';

export const READOUTS = {
  altitude: { digits: 1, unit: 'm' },
  verticalSpeed: { digits: 1, unit: 'm/s' },
  horizontalSpeed: { digits: 1, unit: 'm/s' },
  tilt: { digits: 0, unit: '°', scale: 180 / Math.PI },
  fuel: { digits: 1, unit: 's' },
};

/**
 * In SI units. Positive means downward, to the right or clockwise.
 * Contact freezes the state, so the verdict reads the same values.
 */
export function hud(state: State) {
  const { terrain, x } = state;
  const padOffset = offsetTo(nearestPad(terrain, x), x);
  const checks = checkLanding(state);

  return {
    altitude: Math.max(0, altitude(terrain, state)),
    verticalSpeed: state.vy,
    horizontalSpeed: state.vx,
    tilt: toRadians(state.angle),
    fuel: state.fuel,
    fullTank: FULL_TANK,
    burning: state.plume.flame > 0 && state.outcome === null,
    padDistance: Math.abs(padOffset),
    padSide: padOffset < 0 ? 'left' : 'right',
    padMargin: padMargin(state),

    padOk: checks.pad,
    verticalOk: checks.vertical,
    horizontalOk: checks.horizontal,
    tiltOk: checks.tilt,
    verticalLimit: LIMITS.vertical,
    horizontalLimit: LIMITS.horizontal,
    tiltLimit: (LIMITS.tilt * Math.PI) / 180,
  };
}

export type Instruments = ReturnType<typeof hud>;
