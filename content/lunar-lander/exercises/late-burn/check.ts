import { LIMITS } from '@/games/lander/landing';
import { WORLDS } from '@/games/lander/variants/worlds';
import type { State } from '@/games/lander/state';
import type { Check, Trial } from '@/lib/exercises/trial';
import { above, TICKS_A_SECOND } from '../support';

const SPARE_FUEL = 1.25;
const MOST_SECONDS = 60;

function land(trial: Trial<State>, settings: typeof WORLDS.moon, height: number, vy = 0): void {
  const { gravity, thrust } = settings;
  const braking = thrust - gravity;
  // A perfect landing falls freely up to this speed, then burns until it stops on the pad.
  const fastest = Math.sqrt(((vy * vy + 2 * gravity * height) * braking) / thrust);
  const fuel = (SPARE_FUEL * fastest) / braking;

  const state = trial.start({ settings }, above(height, { vy, fuel }));
  trial.step(MOST_SECONDS * TICKS_A_SECOND, { autopilot: true });
  if (state.outcome === 'landed') return;

  const values = { height, fuel, speed: state.vy, left: state.fuel };
  if (state.outcome === null) trial.fail('aloft', { seconds: MOST_SECONDS });
  if (state.vy <= LIMITS.vertical) trial.fail('askew');
  if (state.fuel <= 0) trial.fail('empty', values);
  trial.fail('too-fast', values);
}

const check: Check<State> = {
  moon: (trial) => land(trial, WORLDS.moon, 100),
  heights: (trial) => [125, 70, 35].forEach((height) => land(trial, WORLDS.moon, height)),
  diving: (trial) => land(trial, WORLDS.moon, 90, 14),
  planets: (trial) => [WORLDS.earth, WORLDS.mars].forEach((world) => land(trial, world, 100)),
};

export default check;
