import type { Flight } from '@/games/tornado/ground/dust/batch';
import { TICK_SECONDS } from '@/games/tornado/ground/settings';
import type { Weather } from '@/games/tornado/ground/storm';

/** The weather, at a time on the game's clock. */
export interface Instant {
  weather: Weather;
  seconds: number;
}

const STILL = { x: 0, y: 0 };
/** However late it is, a frame costs no more than this many steps. */
const MOST_STEPS = 2;
/** In metres. A smaller lag is made up by the wind. */
const JUMP = 0.5;

export function flightOf(weather: Weather, steps: number, dt: number): Flight {
  return { weather, steps, dt, shift: STILL };
}

/** Six seconds, which turn dust on the grass into a cloud. */
export function gathering(weather: Weather): Flight {
  return flightOf(weather, 6 / TICK_SECONDS, TICK_SECONDS);
}

/** Dust keeps the game's time. What it cannot fly, such as a rewind, it is carried over. */
export function flightBetween(from: Instant, to: Instant): Flight {
  const { weather } = to;
  const flown = Math.min(MOST_STEPS * TICK_SECONDS, Math.max(0, to.seconds - from.seconds));
  // A single tick is one step, though rounding may make it a hair longer.
  const steps = Math.ceil(flown / TICK_SECONDS - 1e-6);
  const x = weather.storm.x - from.weather.storm.x - weather.settings.travelX * flown;
  const y = weather.storm.y - from.weather.storm.y - weather.settings.travelY * flown;
  const shift = Math.hypot(x, y) > JUMP ? { x, y } : STILL;
  return { weather, steps: Math.abs(steps), dt: steps > 0 ? flown / steps : 0, shift };
}
