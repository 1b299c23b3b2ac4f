import type { Trial } from '@/lib/pitfalls/trial';

export const exact: Trial = {
  wrong: 'exact',
  lengthMs: 2_600,
  presses: [{ atMs: 600, button: 'right', forMs: 200 }],
  compare: { score: 0 },
};
