import type { Trial } from '@/lib/pitfalls/trial';

const entry = 'games/snake/trials/index.ts';

export const timer: Trial = {
  wrong: 'interval',
  entry,
  loop: 'own',
  scene: 'straight',
  lengthMs: 12_400,
  gap: { kind: 'hidden', atMs: 1_250, forMs: 10_000 },
  presses: [{ atMs: 11_500, button: 'up' }],
  compare: { unseen: 0, repeats: 0.3, ticks: 2 },
};

export const keys: Trial = {
  wrong: 'direct-turn',
  entry,
  scene: 'straight',
  lengthMs: 1_400,
  pace: 0.4,
  crop: { left: 3 / 18, top: 4 / 18, size: 10 / 18 },
  presses: [
    { atMs: 610, button: 'up' },
    { atMs: 725, button: 'left' },
  ],
  compare: { headX: 0, headY: 0 },
};

export const fruit: Trial = {
  wrong: 'any-cell',
  entry,
  scene: 'crowded',
  lengthMs: 840,
  pace: 0.25,
  presses: [
    { atMs: 10, button: 'down' },
    { atMs: 95, button: 'left' },
  ],
  compare: { buried: 0 },
};

export const cap: Trial = {
  wrong: 'no-cap',
  entry,
  scene: 'straight',
  lengthMs: 12_100,
  gap: { kind: 'stall', atMs: 800, forMs: 10_000 },
  presses: [{ atMs: 11_300, button: 'up' }],
  compare: { leap: 3, ticks: 3 },
};
