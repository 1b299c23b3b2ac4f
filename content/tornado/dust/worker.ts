// One worker of the pool that runs the shipped code. Edited code never comes here.

import { moveDust, type Batch } from '@/games/tornado/ground/dust/batch';

addEventListener('message', ({ data }: MessageEvent<Batch>) => {
  const moved = moveDust(data);
  postMessage(moved, { transfer: [moved.pieces.buffer, moved.dots.buffer] });
});
