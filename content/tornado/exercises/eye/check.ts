import type { State } from '@/games/tornado/slices/state';
import { VIEWS } from '@/games/tornado/slices/views';
import type { Check, Trial } from '@/lib/exercises/trial';
import { probeAt, spread } from '../support';

const STORMS = [
  { peakWind0: 29, height: 0 },
  { peakWind0: 50, height: 80, span: 45 },
];

/** In each storm, slides the probe through `places`, where `share` of the wall's wind is due. */
function slide(
  trial: Trial<State>,
  failure: string,
  places: number[],
  share: (radii: number) => number,
) {
  for (const storm of STORMS) {
    trial.start({ settings: { ...VIEWS.swirl, ...storm } });
    const { radius, column } = probeAt(trial, {});
    const atWall = storm.peakWind0 * (1 - (0.2 * storm.height) / column);
    for (const radii of places) {
      const { swirl } = probeAt(trial, { distance: radii * radius });
      const expected = atWall * share(radii);
      trial.compare(failure, { actual: swirl, expected, within: 0.1 }, { radii });
    }
  }
}

const check: Check<State> = {
  outside: (trial) => slide(trial, 'outside', spread(3, 1, 40), (radii) => radii ** -0.7),
  eye: (trial) => slide(trial, 'eye', [0.25, ...spread(0, 0.49, 49)], () => 0),
  ramp: (trial) => slide(trial, 'ramp', [0.75, ...spread(0.5, 1, 50)], (radii) => 2 * radii - 1),
};

export default check;
