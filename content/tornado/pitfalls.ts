import { GROUND } from '@/games/tornado/ground/settings';
import { VIEWS } from '@/games/tornado/slices/views';
import type { Settings } from '@/lib/engine/game';
import type { Trial } from '@/lib/pitfalls/trial';
import { ON_GROUND } from './ground/set-ups';

/** One of the lesson's views, raised to the village's altitude, where debris has its floor. */
function withLeaves(view: Settings, changes: Settings = {}) {
  const raised = { ground: GROUND, cloudBaseAltitude: GROUND + 119 };
  return {
    entry: 'games/tornado/trials/index.ts',
    settings: { ...view, ...raised, arrows: 0, tracers: 0, ...changes },
  };
}

export const axis: Trial = {
  wrong: 'bare-division',
  ...withLeaves(VIEWS.axis, { rise: 0.65, height: 2 }),
  scene: 'stacks',
  lengthMs: 3_000,
  pace: 0.5,
  compare: { lost: 0, speed: 0.1 },
};

export const cutoff: Trial = {
  wrong: 'no-cutoff',
  ...withLeaves(VIEWS.far),
  scene: 'land',
  lengthMs: 6_000,
  compare: { speed: 0, moved: 6 },
};

export const corner: Trial = {
  wrong: 'no-corner',
  ...withLeaves(VIEWS.grass, { rise: 0.16 }),
  scene: 'grass',
  lengthMs: 1_300,
  pace: 0.3,
  compare: { vertical: 3, aloft: 6 },
};

export const drag: Trial = {
  wrong: 'explicit-drag',
  ...withLeaves(VIEWS.axis, { span: 22, height: 40, distance: 6 }),
  scene: 'dust',
  lengthMs: 1_000,
  pace: 0.25,
  compare: { lost: 0, moved: 4 },
};

const { entry, scene, settings } = ON_GROUND.sweep;

export const sweep: Trial = {
  wrong: 'restarting-sweep',
  entry,
  scene,
  settings,
  lengthMs: 5_200,
  crop: { left: 0.09, top: 0.41, size: 0.59 },
  compare: { torn: 15 },
};
