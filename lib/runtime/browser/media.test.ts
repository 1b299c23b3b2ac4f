import { beforeEach, describe, expect, test, vi } from 'vitest';
import { collectSounds } from '../../engine/sound';
import { VirtualAudio } from './audio';
import { VirtualAudioContext } from './audio-context';
import type { BrowserContext } from './context';
import { acceptVirtualImages, clearImageCache, PendingAssetError, VirtualImage } from './image';
import { MEDIA_CLASSES } from './media';

vi.mock('./context', () => ({ getContext: () => context }));

class FakeContext implements BrowserContext {
  nowMs = 0;
  lastId = 0;
  microtasks: (() => void)[] = [];
  calls: { target: object; method: string; dueMs: number }[] = [];
  warn = vi.fn();
  queueMicrotask = (callback: () => void) => void this.microtasks.push(callback);
  resolvePromise = <Value>(value?: Value) => Promise.resolve(value as Value);
  createId = () => ++this.lastId;
  scheduleCall(target: object, method: string, delayMs: number) {
    this.calls.push({ target, method, dueMs: this.nowMs + delayMs });
  }
}

let context: FakeContext;

/** Advances game time, runs `action` and the microtasks, and returns the sounds. */
function runTask(elapsedMs: number, action: () => unknown = () => {}) {
  context.nowMs += elapsedMs;
  return collectSounds(() => {
    const dueCalls = context.calls.filter(({ dueMs }) => dueMs <= context.nowMs);
    context.calls = context.calls.filter((call) => !dueCalls.includes(call));
    for (const { target, method } of dueCalls) Reflect.get(target, method).call(target);
    action();
    while (context.microtasks.length) context.microtasks.shift()!();
  }).sounds;
}

/** Copies like a snapshot, and fails on a function or an unregistered class. */
function copyGraph<Value>(value: Value, copies = new Map<unknown, unknown>()): Value {
  expect(typeof value).not.toBe('function');
  if (typeof value !== 'object' || !value) return value;
  if (value instanceof Float32Array) return value.slice() as Value;
  if (copies.has(value)) return copies.get(value) as Value;
  expect([Object, Array, ...Object.values(MEDIA_CLASSES)]).toContain(value.constructor);
  const copy = Array.isArray(value) ? [] : Object.create(Object.getPrototypeOf(value));
  copies.set(value, copy);
  for (const [key, item] of Object.entries(value)) copy[key] = copyGraph(item, copies);
  return copy;
}

beforeEach(() => {
  context = new FakeContext();
});

describe('VirtualImage', () => {
  // The mock decoder reads the payload as the image's width and height.
  const createUrl = (size: number | string) => `data:image/png;base64,${btoa(String(size))}`;

  async function loadImages(urls: string[]) {
    for (let attemptCount = 1; attemptCount < 5; attemptCount++) {
      context = new FakeContext();
      const events: string[] = [];
      const images = urls.map((src) => Object.assign(new VirtualImage(), { src }));
      for (const image of images) {
        image.onerror = () => events.push('error');
        image.addEventListener('load', () => events.push('load'));
      }
      try {
        runTask(0);
        return { images, events, attemptCount };
      } catch (error) {
        if (!(error instanceof PendingAssetError)) throw error;
        await error.ready;
      }
    }
    throw new Error('Re-execution did not terminate.');
  }

  beforeEach(() => {
    clearImageCache();
    vi.stubGlobal('createImageBitmap', async (blob: Blob) => {
      const size = Number(await blob.text());
      if (!size) throw new Error('Undecodable data.');
      return { width: size, height: size, close() {} };
    });
  });

  test('loads all the images of a task with one re-execution', async () => {
    const { images, ...result } = await loadImages([createUrl(2), createUrl(3)]);
    expect(result).toEqual({ events: ['load', 'load'], attemptCount: 2 });
    expect(images[1]).toMatchObject({ width: 3, naturalHeight: 3, complete: true });
    await expect(images[0].decode()).resolves.toBeUndefined();
  });

  test('terminates when the images exceed the cache', async () => {
    const { events } = await loadImages([createUrl(7000), createUrl(7001), createUrl(1)]);
    expect(events).toEqual(['load', 'error', 'load']);
  });

  test.each([
    ['hero.png', 'no network'],
    ['data:image/svg+xml,<svg/>', 'SVG'],
    [createUrl('x'), 'not a decodable'],
  ])('reports why %s fails', async (url, cause) => {
    const { images, events } = await loadImages([url]);
    expect(events).toEqual(['error']);
    expect(context.warn).toHaveBeenCalledWith(expect.stringContaining(cause));
    await expect(images[0].decode()).rejects.toThrow('cannot be decoded');
  });

  test('draws loaded images and other sources only', async () => {
    const { images } = await loadImages([createUrl(2), 'hero.png']);
    const drawImage = vi.fn();
    const canvas = { drawImage, createPattern: vi.fn() };
    acceptVirtualImages(canvas);
    for (const source of [...images, 'other']) canvas.drawImage(source, 1);
    expect(drawImage.mock.calls).toMatchObject([
      [{ width: 2 }, 1],
      ['other', 1],
    ]);
    expect(canvas.createPattern(images[1])).toBeNull();
    clearImageCache();
    expect(() => canvas.drawImage(images[0])).toThrow(PendingAssetError);
  });
});

describe('VirtualAudio', () => {
  // One second at 8,000 bytes a second.
  const header = 'RIFF\0\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0@\x1f\0\0@\x1f\0\0\x01\0\x08\0';
  const url = `data:audio/wav;base64,${btoa(`${header}data@\x1f\0\0${'\x80'.repeat(8000)}`)}`;

  test('loads, pauses, resumes and ends on game time', () => {
    const audio = new VirtualAudio(url);
    const listener = vi.fn();
    audio.addEventListener('canplaythrough', listener);
    audio.addEventListener('ended', listener, { once: true });
    expect(runTask(0, () => audio.play())).toMatchObject([{ type: 'sample', offset: 0 }]);
    expect(runTask(100, () => (audio.volume = NaN))).toMatchObject([{ type: 'adjust', volume: 0 }]);
    expect(runTask(400, () => audio.pause())).toMatchObject([{ type: 'stop' }]);
    expect(runTask(5000, () => audio.play())).toMatchObject([{ offset: 0.5 }]);
    runTask(500);
    expect(audio).toMatchObject({ ended: true, paused: true, currentTime: 1 });
    expect(listener.mock.calls).toMatchObject([[{ type: 'canplaythrough' }], [{ type: 'ended' }]]);
    expect(runTask(0, () => audio.play())).toMatchObject([{ offset: 0 }]);
  });

  test('loops in a snapshot of a clone', () => {
    const audio = Object.assign(new VirtualAudio(url), { loop: true }).cloneNode();
    runTask(0, () => audio.play());
    runTask(2250);
    expect(copyGraph(audio)).toMatchObject({ paused: false, currentTime: 0.25 });
  });

  test('sums the frames of an MP3', () => {
    const frames = '\xff\xfb\x94\0'.padEnd(384, '\0').repeat(10);
    expect(new VirtualAudio(`data:audio/mpeg;base64,${btoa(frames)}`).duration).toBeCloseTo(0.24);
  });

  test.each(['jump.wav', 'data:audio/wav;base64,AAAA', 'data:,!'])('fails to load %s', (src) => {
    const audio = Object.assign(new VirtualAudio(src), { onerror: vi.fn() });
    expect(runTask(0, () => audio.play())).toEqual([]);
    expect(audio.onerror).toHaveBeenCalledOnce();
    expect(context.warn).toHaveBeenCalledOnce();
  });
});

describe('VirtualAudioContext', () => {
  function startTone(audio = new VirtualAudioContext(), time = 0) {
    const oscillator = audio.createOscillator();
    const volume = audio.createGain();
    oscillator.connect(volume).connect(audio.destination);
    oscillator.start(time);
    return { oscillator, volume };
  }

  test('emits one command for a task, with the changes made after start', () => {
    const { oscillator, volume } = startTone();
    const listener = vi.fn();
    oscillator.addEventListener('ended', listener);
    oscillator.frequency.value = 220;
    volume.gain.exponentialRampToValueAtTime(0.01, 0.25);
    oscillator.stop(0.25);
    expect(runTask(0)).toMatchObject([
      { duration: 0.25, frequency: [{ value: 220 }], gains: [[{ value: 1 }, { time: 0.25 }]] },
    ]);
    expect(runTask(250)).toEqual([]);
    expect(listener).toHaveBeenCalledOnce();
  });

  test('updates and stops a voice from a snapshot', () => {
    const original = startTone();
    original.volume.gain.linearRampToValueAtTime(0, 2);
    const [{ id }] = runTask(0);
    const { oscillator, volume } = copyGraph(original);
    expect(runTask(1000, () => (oscillator.type = 'square'))).toMatchObject([
      { id, wave: 'square', gains: [[{ value: 0.5 }, { value: 0, time: 1 }]] },
    ]);
    expect(runTask(0, () => volume.disconnect())).toEqual([{ type: 'stop', id }]);
  });

  test('computes the approach to a target', () => {
    const { gain } = startTone().volume;
    gain.setTargetAtTime(0, 0, 1);
    runTask(1000);
    expect(gain.value).toBeCloseTo(Math.exp(-1));
  });

  test('emits every note of a melody that is scheduled in one task', () => {
    const audio = new VirtualAudioContext();
    for (let index = 0; index < 100; index++) {
      startTone(audio, index / 10).oscillator.stop((index + 1) / 10);
    }
    expect(Array.from({ length: 1100 }, () => runTask(10)).flat()).toHaveLength(100);
  });

  test('emits PCM', () => {
    const audio = new VirtualAudioContext();
    const source = audio.createBufferSource();
    source.buffer = audio.createBuffer(1, 2, 8000);
    source.buffer.getChannelData(0).set([0.5, NaN]);
    source.connect(audio.destination);
    source.start();
    expect(runTask(0)).toMatchObject([{ type: 'buffer', samples: Float32Array.of(0.5, 0) }]);
    expect(copyGraph(source)).toEqual(source);
  });

  test('names an unsupported node', () => {
    const audio = new VirtualAudioContext() as unknown as AudioContext;
    expect(() => audio.createBiquadFilter()).toThrow('createBiquadFilter');
  });
});
