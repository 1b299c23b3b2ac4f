import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import type { View } from '@/lib/engine/game';
import { COLOURS, type Colours } from './colours';
import { draw } from './draw';
import { scenes } from './scenes';
import { init, type State } from './state';

function picture(state: State, reducedMotion: boolean): string {
  const canvas = createCanvas(200, 200);
  const size = { width: 200, height: 200 };
  const view = {
    ...size,
    colours: COLOURS.light,
    fraction: 1,
    sinceEndMs: 0,
    reducedMotion,
  };
  const context = canvas.getContext(
    '2d',
  ) as unknown as CanvasRenderingContext2D;
  draw(context, state, view as View<Colours>);
  return canvas.toDataURL();
}

test.each<[string, Partial<State>]>([
  ['trail', { trail: [] }],
  ['crumbs', { broken: [] }],
  ['recoil', { returnedAt: null }],
])('reduced motion shows no %s', (_, without) => {
  const state = init(1, { speed: 70 });
  scenes.poster(state);
  state.returnedAt = state.ticks - 4;
  const plain = { ...state, ...without };
  expect(picture(state, false)).not.toBe(picture(plain, false));
  expect(picture(state, true)).toBe(picture(plain, true));
});
