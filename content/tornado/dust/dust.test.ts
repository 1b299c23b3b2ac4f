import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { moveDust } from '@/games/tornado/ground/dust/batch';
import { FLOATS } from '@/games/tornado/ground/dust/layout';
import { later } from '@/games/tornado/ground/storm';
import { TEST_SCREEN } from '@/lib/engine/testing';
import { stillWeather } from './compare';
import { defaultChoices, type Diagnostics } from './diagnostics';
import { Dust } from './dust';
import { flightBetween, flightOf } from './flight';
import { Governor, LEAST_PIECES } from './governor';
import type { Gpu } from './gpu';
import { Pool, type Lane } from './pool';

const inPlace = (): Lane => ({ move: async (batch) => moveDust(batch), stop() {} });

describe('the pool', () => {
  test('takes all cores but two, and at least one', () => {
    const workers = [undefined, 1, 2, 3, 4, 16].map((cores) => defaultChoices(cores).workers);
    expect(workers).toEqual([1, 1, 1, 1, 2, 14]);
  });

  test('moves each piece alike with any number of workers', async () => {
    const flight = flightOf(stillWeather({ tornadoes: 2 }), 20, 0.05);
    const [one, three] = [new Pool(), new Pool()];
    await one.move([inPlace()], 100, flight);
    await three.move([inPlace(), inPlace(), inPlace()], 100, flight);
    const piece = (pieces: Float32Array, n: number) => pieces.slice(n * FLOATS, (n + 1) * FLOATS);
    expect(three.shares.map(({ length }) => length / FLOATS)).toEqual([34, 33, 33]);
    for (let n = 0; n < 100; n++) {
      expect(piece(three.shares[n % 3], Math.floor(n / 3))).toEqual(piece(one.shares[0], n));
    }
  });
});

describe('the count', () => {
  /** A machine that can move `capacity` pieces a frame. Gives the count at each frame. */
  function drive(governor: Governor, capacity: number, frames: number, paceMs = 1000 / 60) {
    return Array.from({ length: frames }, () => {
      governor.frame(paceMs * Math.ceil(governor.count / capacity), false, 1_000_000);
      return governor.count;
    });
  }

  test.each([1000 / 144, 1000 / 60, 1000 / 30])(
    'settles near the limit, at %f ms a frame',
    (paceMs) => {
      const counts = drive(new Governor(4000), 80_000, 6000, paceMs).slice(3000);
      // On a faster screen, 60 frames a second is enough.
      const limit = 80_000 * Math.max(1, Math.floor(1000 / 60 / paceMs));
      expect(Math.min(...counts)).toBeGreaterThan(0.7 * limit);
      expect(counts.filter((count) => count > limit).length / counts.length).toBeLessThan(0.1);
    },
  );

  test('is not cut by uneven frames that lose no time', () => {
    const governor = new Governor(4000);
    for (let frame = 0; frame < 600; frame++) governor.frame(frame % 3 ? 12 : 26, false, 50_000);
    expect(governor.count).toBe(50_000);
  });

  test('stays within its bounds, and falls when the dust alone is late', () => {
    const governor = new Governor(4000);
    expect(drive(governor, 1e9, 600).at(-1)).toBe(1_000_000);
    for (let frame = 0; frame < 600; frame++) governor.frame(16.7, true, 1_000_000);
    expect(governor.count).toBe(LEAST_PIECES);
  });
});

describe('a flight', () => {
  const weather = stillWeather({ travelX: 5 });
  const at = (seconds: number) => ({ weather: later(weather, seconds), seconds });

  test("follows the game's clock", () => {
    expect(flightBetween(at(1), at(1))).toMatchObject({ steps: 0, dt: 0 });
    expect(flightBetween(at(1), at(1.05))).toMatchObject({ steps: 1, shift: { x: 0 } });
  });

  test('carries the dust over a rewind or a long gap', () => {
    expect(flightBetween(at(9), at(1))).toMatchObject({ steps: 0, shift: { x: -40 } });
    expect(flightBetween(at(1), at(9))).toMatchObject({ steps: 2, shift: { x: 39.5 } });
  });
});

describe('the choice of path', () => {
  beforeEach(() => {
    vi.stubGlobal(
      'ImageData',
      class {
        data: Uint8ClampedArray;
        constructor(
          readonly width: number,
          readonly height: number,
        ) {
          this.data = new Uint8ClampedArray(4 * width * height);
        }
      },
    );
  });
  afterEach(() => void vi.unstubAllGlobals());

  function fakeGpu() {
    let lose = () => {};
    const lost = new Promise<void>((resolve) => (lose = resolve));
    const [move, close] = [vi.fn(), vi.fn(lose)];
    const adapter = { name: 'card', software: false };
    return {
      device: { lost },
      adapter,
      lose,
      move,
      close,
      draw() {},
      write() {},
      async finish() {},
    };
  }

  function open(hasGpu: boolean, mostPieces = 200) {
    const gpus: ReturnType<typeof fakeGpu>[] = [];
    const lanes: { edited: boolean; move: Lane['move']; stop: Lane['stop'] }[] = [];
    const inked: boolean[] = [];
    const putImageData = ({ data }: ImageData) => inked.push(data.some(Boolean));
    const canvas = () => ({ getContext: () => ({ putImageData }) }) as unknown as HTMLCanvasElement;
    const reports: Diagnostics[] = [];
    const around = {
      cpuCanvas: canvas(),
      gpuCanvas: canvas(),
      onEditFailed: vi.fn(),
      report: (each: Diagnostics) => void reports.push(each),
      openGpu: async () => (hasGpu ? (gpus[gpus.push(fakeGpu()) - 1] as unknown as Gpu) : null),
      async startLane(edited: boolean) {
        lanes.push({ edited, move: vi.fn(inPlace().move), stop: vi.fn() });
        return lanes[lanes.length - 1];
      },
    };
    const choices = { useGpu: true, workers: 2, mostPieces };
    const dust = new Dust(around, choices);
    const camera = { left: 45, top: 20, scale: 1 };
    const show = (seconds: number) =>
      dust.show({
        weather: stillWeather(),
        seconds,
        camera,
        screen: TEST_SCREEN,
        intervalMs: null,
      });
    const reaches = (expected: Partial<Diagnostics>) =>
      vi.waitFor(() => expect(reports.at(-1)).toMatchObject(expected));
    show(0);
    return { dust, around, choices, gpus, lanes, inked, show, reaches };
  }

  test('prefers the GPU, however few the pieces', async () => {
    const { reaches, around } = open(true, 1);
    await reaches({ path: 'gpu', onGpu: 1, onCpu: 0 });
    expect([around.cpuCanvas.hidden, around.gpuCanvas.hidden]).toEqual([true, false]);
  });

  test('uses the pool without one', async () => {
    await open(false).reaches({ path: 'pool', reason: 'absent', workers: 2, onCpu: 200, onGpu: 0 });
  });

  test('tries again each time the GPU is switched back on', async () => {
    const { dust, choices, gpus, reaches } = open(true);
    await reaches({ path: 'gpu' });
    dust.choose({ ...choices, useGpu: false });
    await reaches({ path: 'pool', reason: 'off' });
    expect(gpus[0].close).toHaveBeenCalled();
    dust.choose(choices);
    await reaches({ path: 'gpu' });
    expect(gpus).toHaveLength(2);
  });

  test('a lost device is replaced before any worker has answered', async () => {
    const { gpus, lanes, inked, around, reaches } = open(true);
    await reaches({ path: 'gpu' });
    for (const { move } of lanes) vi.mocked(move).mockReturnValue(new Promise(() => {}));
    inked.length = 0;
    gpus[0].lose();
    await gpus[0].device.lost;
    expect(inked).toEqual([true]);
    expect([around.cpuCanvas.hidden, around.gpuCanvas.hidden]).toEqual([false, true]);
  });

  test('edited code goes only to sandboxed workers, and its failure to the editor', async () => {
    const { dust, gpus, lanes, around, show, reaches } = open(true);
    await reaches({ path: 'gpu' });
    gpus[0].move.mockClear();
    dust.setCode(true);
    await reaches({ path: 'sandbox', reason: 'edited', onGpu: 0 });
    expect(lanes.map(({ edited }) => edited)).toEqual([false, false, true, true]);
    expect(lanes[0].stop).toHaveBeenCalled();
    expect(gpus[0].move).not.toHaveBeenCalled();

    vi.mocked(lanes[3].move).mockRejectedValue('broken');
    show(0.05);
    await vi.waitFor(() => expect(around.onEditFailed).toHaveBeenCalledExactlyOnceWith('broken'));
    dust.setCode(false);
    await reaches({ path: 'gpu' });
  });

  test('does nothing out of sight, and leaves nothing behind', async () => {
    const { dust, gpus, lanes, show, reaches } = open(true);
    await reaches({ path: 'gpu' });
    gpus[0].move.mockClear();
    dust.setWatched(false);
    show(1);
    expect(gpus[0].move).not.toHaveBeenCalled();
    dust.setWatched(true);
    expect(gpus[0].move).toHaveBeenCalledOnce();
    dust.close();
    await vi.waitFor(() => lanes.forEach(({ stop }) => expect(stop).toHaveBeenCalled()));
    expect(gpus[0].close).toHaveBeenCalled();
  });
});
