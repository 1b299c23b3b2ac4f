import type { SetUp } from '@/components/lesson/try';
import { MODES } from '@/games/tornado/ground/settings';
import { GROUND_ENTRY as entry } from './entry';

const creative = { mode: MODES.indexOf('creative') };
const watching = { mode: MODES.indexOf('spectator') };
const standing = { ...watching, travelX: 0 };
const overhead = { entry, scene: 'overhead', autopilot: true };

/** What each of the lesson's suggestions does to the ground scene. */
export const ON_GROUND = {
  survive: { entry, play: true },
  ride: { entry, scene: 'arriving', settings: creative, autopilot: true },
  sweep: { ...overhead, settings: { ...standing, showSweep: 1 } },
  tower: { ...overhead, scene: 'tower', settings: { ...standing, peakWind: 50 } },
  grass: { ...overhead, settings: { ...standing, turbulence: 0, dustSpeed: 5 } },
  dust: { ...overhead, settings: standing },
  lightDust: { ...overhead, settings: { ...standing, dustSpeed: 0.5 } },
} satisfies Record<string, SetUp>;
