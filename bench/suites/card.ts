// The lesson's GPU path on a graphics card, with no browser round it.

import {
  cloudOf,
  driftInFlight,
  gpuSpeed,
  TOLERANCE,
  windDifference,
} from '@/content/tornado/dust/compare';
import { flightOf } from '@/content/tornado/dust/flight';
import { openGpu, type Gpu } from '@/content/tornado/dust/gpu';
import { lookOf } from '@/content/tornado/dust/look';
import { GpuPath } from '@/content/tornado/dust/paths';
import type { Lane } from '@/content/tornado/dust/pool';
import generated from '@/content/tornado/generated.json';
import { moveDust } from '@/games/tornado/ground/dust/batch';
import { later } from '@/games/tornado/ground/storm';
import { provideWebGpu, unseenCanvas } from '../support/dawn';
import { CAMERA, CARD_STEPS, SCREEN, SMOOTH, stepRows, weatherOf } from '../support/dust';
import { median, type Row } from '../support/rows';

const PIECES = 1_000_000;
const FRAMES = 600;

/** Each frame is awaited before the next is begun, and none waits for a screen. */
async function frameRows(gpu: Gpu): Promise<Row[]> {
  const { canvas, paintedPixels } = unseenCanvas(gpu.device);
  const path = new GpuPath(canvas, gpu);
  const look = lookOf(SCREEN, CAMERA, PIECES);
  let weather = weatherOf(1);
  gpu.write(cloudOf(weather, PIECES));
  const times: number[] = [];
  for (let frame = 0; frame < FRAMES; frame++) {
    weather = later(weather, 1 / 60);
    const startMs = performance.now();
    await path.show(PIECES, flightOf(weather, 1, 1 / 60), look);
    times.push(performance.now() - startMs);
  }
  const target = { atMost: 1000 / SMOOTH };
  return [
    { measure: 'a million pieces moved and drawn', value: median(times), unit: 'ms', target },
    { measure: `the slowest of ${FRAMES} frames`, value: Math.max(...times), unit: 'ms' },
    {
      measure: 'painted in the last frame',
      value: await paintedPixels(),
      unit: 'pixels',
      target: { atLeast: 1 },
    },
  ];
}

async function agreementRows(gpu: Gpu): Promise<Row[]> {
  const here: Lane = { move: async (batch) => moveDust(batch), stop() {} };
  const { worst } = await windDifference(gpu);
  const drift = (await driftInFlight(gpu, [here])).at(-1)!;
  return [
    {
      measure: 'the wind, against the CPU',
      value: 1e6 * worst,
      unit: 'millionths of the peak',
      target: { atMost: 1e6 * TOLERANCE },
    },
    { measure: `apart after ${drift.seconds} s, the median`, value: drift.median, unit: 'm' },
    { measure: `apart after ${drift.seconds} s, the most`, value: drift.worst, unit: 'm' },
  ];
}

export default async function card(): Promise<Row[]> {
  provideWebGpu();
  const gpu = await openGpu(generated.shader);
  try {
    if (!gpu || gpu.adapter.software) {
      console.log('\ncard: not measured, since this machine has no graphics card.');
      return [];
    }
    const speed = (count: number, tornadoes: number) => gpuSpeed(gpu, weatherOf(tornadoes), count);
    return [
      ...(await stepRows(gpu.adapter.name, speed, CARD_STEPS)),
      ...(await frameRows(gpu)),
      ...(await agreementRows(gpu)),
    ];
  } finally {
    gpu?.close();
  }
}
