import { HEIGHT, WIDTH } from '@/games/lander/ground';
import type { Trial } from '@/lib/pitfalls/trial';

const aspect = WIDTH / HEIGHT;
const WHOLE_FALL = { left: 0.16, top: 0.14, size: 0.8 };

export const perFrame: Trial = {
  wrong: 'per-frame',
  scene: 'fall',
  loop: 'variable',
  hertz: 144,
  lengthMs: 9_500,
  pace: 2,
  aspect,
  crop: WHOLE_FALL,
  trail: true,
  compare: { altitude: 0.5 },
};

export const unbounded: Trial = {
  wrong: 'unbounded',
  scene: 'fall',
  lengthMs: 18_000,
  gap: { kind: 'hidden', atMs: 3_500, forMs: 12_000 },
  presses: [{ atMs: 15_700, button: 'up', forMs: 2_300 }],
  pace: 1.5,
  aspect,
  crop: WHOLE_FALL,
  trail: true,
  compare: { leap: 60, altitude: 10 },
};

export const alwaysUp: Trial = {
  wrong: 'always-up',
  scene: 'leaning',
  lengthMs: 6_000,
  presses: [{ atMs: 500, button: 'up', forMs: 5_500 }],
  aspect,
  crop: { left: 0.33, top: 0.27, size: 0.5 },
  trail: true,
  compare: { horizontalSpeed: 0.05, verticalSpeed: 0.05 },
};

export const signedSpeed: Trial = {
  wrong: 'signed-speed',
  scene: 'skid',
  lengthMs: 3_800,
  aspect,
  compare: { horizontalSpeed: 0 },
};
