import type { Trial } from '@/lib/pitfalls/trial';

/** Six ticks of a very fast ball, with enough frames to watch them slowly. */
const slowly = { settings: { speed: 400 }, lengthMs: 130, pace: 0.05, hertz: 600 };
const nearBrick = { left: 0.19, top: 0.12, size: 0.54 };

export const overlap: Trial = {
  ...slowly,
  wrong: 'overlap-only',
  scene: 'thin',
  crop: nearBrick,
  compare: { bricks: 0, rising: 0 },
};

export const order: Trial = {
  ...slowly,
  wrong: 'list-order',
  scene: 'wall',
  crop: nearBrick,
  compare: { lastRow: 0, bricks: 0 },
};

export const corner: Trial = {
  ...slowly,
  wrong: 'one-sweep',
  scene: 'corner',
  crop: { left: 0.68, top: 0, size: 0.32 },
  compare: { rising: 0, ballY: 8 },
};

export const flip: Trial = {
  wrong: 'flip-inside',
  scene: 'inside',
  lengthMs: 400,
  pace: 0.15,
  hertz: 240,
  crop: { left: 0.28, top: 0.56, size: 0.42 },
  compare: { ballY: 10 },
};
