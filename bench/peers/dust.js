// The lesson's own two paths, in a page with nothing else, as its peer is measured.

import { cloudOf, cpuSpeed, gpuSpeed } from '@/content/tornado/dust/compare';
import { defaultChoices } from '@/content/tornado/dust/diagnostics';
import { flightOf } from '@/content/tornado/dust/flight';
import { openGpu } from '@/content/tornado/dust/gpu';
import { lookOf } from '@/content/tornado/dust/look';
import { CpuPath, GpuPath } from '@/content/tornado/dust/paths';
import { shippedLane } from '@/content/tornado/dust/pool';
import generated from '@/content/tornado/generated.json';
import { FLOATS } from '@/games/tornado/ground/dust/layout';
import { later, tornadoesOf } from '@/games/tornado/ground/storm';
import { CAMERA, SCREEN, weatherOf } from '../support/dust';
import { countFrames } from '../support/frames';

const canvas = document.body.appendChild(document.createElement('canvas'));
const { workers } = defaultChoices(navigator.hardwareConcurrency);
let lanes = [];
let gpu = null;

globalThis.openCpu = (script) => {
  const url = URL.createObjectURL(new Blob([script]));
  lanes = Array.from({ length: workers }, () => shippedLane(url));
  return workers;
};

globalThis.openGpu = async () => (gpu = await openGpu(generated.shader))?.adapter;

globalThis.stepsASecond = (count, tornadoes) =>
  gpu ? gpuSpeed(gpu, weatherOf(tornadoes), count) : cpuSpeed(lanes, weatherOf(tornadoes), count);

globalThis.shareInsideThreeRadii = () => {
  const [{ radius }] = tornadoesOf(weatherOf(1));
  const pieces = cloudOf(weatherOf(1), 1000);
  const starts = Array.from({ length: 1000 }, (_, n) => n * FLOATS);
  return starts.filter((at) => Math.hypot(pieces[at], pieces[at + 1]) < 3 * radius).length / 1000;
};

/** Counts the frames in which every piece was both moved and drawn. */
globalThis.framesASecond = async (count) => {
  let weather = weatherOf(1);
  const path = gpu ? new GpuPath(canvas, gpu) : new CpuPath(canvas, async () => lanes);
  if (gpu) gpu.write(cloudOf(weather, count));
  else path.pool.shares = lanes.map(() => cloudOf(weather, Math.ceil(count / workers)));
  const look = lookOf(SCREEN, CAMERA, count);
  let request, last;
  let isWanted = false;

  // As in the lesson, a frame that finds the path busy is begun as soon as there is room.
  function pump(drawn) {
    if (!isWanted || path.underWay >= path.depth) return;
    isWanted = false;
    path.underWay++;
    weather = later(weather, 1 / 60);
    last = path.show(count, flightOf(weather, 1, 1 / 60), look).then(() => {
      path.underWay--;
      drawn();
      pump(drawn);
    });
  }

  const rate = await countFrames(function frame(drawn) {
    request = requestAnimationFrame(() => frame(drawn));
    isWanted = true;
    pump(drawn);
  });
  cancelAnimationFrame(request);
  isWanted = false;
  await last;
  return rate;
};
