import { createCanvas } from '@napi-rs/canvas';
import { expect, test, vi } from 'vitest';
import { paint } from '@/lib/engine/paint';
import { startGame, TEST_SCREEN } from '@/lib/engine/testing';
import ground from '../index';
import type { State } from '../state';
import { play, start } from '../testing';
import { across, aim, down } from './camera';

vi.stubGlobal(
  'OffscreenCanvas',
  function (width: number, height: number) {
    return createCanvas(width, height);
  },
);

function picture(
  state: State,
  canvas = createCanvas(1, 1),
): Buffer {
  const context = canvas.getContext(
    '2d',
  ) as unknown as CanvasRenderingContext2D;
  paint(
    context,
    { ...TEST_SCREEN, width: 400, height: 300 },
    ground,
    { ...startGame(ground), state },
  );
  return Buffer.from(canvas.data());
}

test('drawing changes no state, and kept pictures never go stale', () => {
  const canvas = createCanvas(1, 1);
  const state = start({ mode: 2, tornadoes: 4, showSweep: 1 });
  picture(state, canvas);
  const before = structuredClone(play(state, 100));
  expect(picture(state, canvas).equals(picture(state))).toBe(true);
  expect(state).toEqual(before);
});

test('the sweep shows only when asked for', () => {
  const state = play(start({ mode: 2 }), 10);
  const hidden = picture(state);
  expect(
    picture({ ...state, cursor: { ...state.cursor, y: 0 } }).equals(
      hidden,
    ),
  ).toBe(true);
  state.settings.showSweep = 1;
  expect(picture(state).equals(hidden)).toBe(false);
});

test('on a small screen the camera keeps the walker in sight, wherever its legs go', () => {
  const view = { width: 170, height: 170, fraction: 1 };
  const [you] = start().walkers;
  for (const [x, y] of [
    [-52, -28],
    [52, -28],
    [-52, 78],
    [52, 78],
    [0, 0],
  ]) {
    const camera = aim({ ...you, x, y }, { x: -2 * x }, view);
    for (const pixel of [
      across(camera, x, y),
      down(camera, y, you.z),
    ]) {
      expect(pixel).toBeGreaterThan(0);
      expect(pixel).toBeLessThan(170);
    }
  }
});
