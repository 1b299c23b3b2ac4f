interface Fall {
  distance: number;
  speed: number;
}

type Integrator = (fall: Fall, gravity: number, dt: number) => void;

/** Three ways to take one step. The game uses the second. */
export const INTEGRATORS = {
  positionFirst(fall, gravity, dt) {
    fall.distance += fall.speed * dt;
    fall.speed += gravity * dt;
  },

  speedFirst(fall, gravity, dt) {
    fall.speed += gravity * dt;
    fall.distance += fall.speed * dt;
  },

  verlet(fall, gravity, dt) {
    fall.distance += (fall.speed + (gravity * dt) / 2) * dt;
    fall.speed += gravity * dt;
  },
} satisfies Record<string, Integrator>;

export function exactFall(
  gravity: number,
  seconds: number,
): number {
  return (gravity * seconds * seconds) / 2;
}

/** The distance fallen from rest, in `stepsPerSecond` steps a second. */
export function steppedFall(
  integrator: Integrator,
  gravity: number,
  seconds: number,
  stepsPerSecond: number,
): number {
  const fall = { distance: 0, speed: 0 };
  for (let step = 0; step < seconds * stepsPerSecond; step++) {
    integrator(fall, gravity, 1 / stepsPerSecond);
  }
  return fall.distance;
}
