import { createCanvas } from '@napi-rs/canvas';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { View } from '@/lib/engine/game';
import lander from '.';
import { follow } from './camera';
import { COLOURS, type Colours } from './colours';
import { ghost } from './draw';
import { groundAt } from './ground';
import { scenes } from './scenes';
import type { State } from './state';
import { WORLDS } from './variants/worlds';

const VIEW: View<Colours> = {
  width: 240,
  height: 200,
  colours: COLOURS.dark,
  fraction: 1,
  reducedMotion: false,
  overview: false,
  sinceEndMs: 0,
};

function staged(scene: keyof typeof scenes): State {
  const state = lander.init(1, WORLDS.moon);
  scenes[scene](state);
  return state;
}

function pixels(
  state: State,
  view: Partial<View<Colours>> = {},
  draw = lander.draw,
): Buffer {
  const context = createCanvas(VIEW.width, VIEW.height).getContext(
    '2d',
  );
  draw(context as unknown as CanvasRenderingContext2D, state, {
    ...VIEW,
    ...view,
  });
  return Buffer.from(
    context.getImageData(0, 0, VIEW.width, VIEW.height).data,
  );
}

describe('the picture', () => {
  it('depends on the state alone, and leaves it as it was', () => {
    const state = staged('poster');
    const first = pixels(state);
    pixels(staged('arc'));
    expect(pixels(state).equals(first)).toBe(true);
    expect(state).toEqual(staged('poster'));
  });

  it('plays a crash, unless motion is reduced', () => {
    const state = staged('drop');
    while (!state.outcome) lander.step(state);
    const moves = (reducedMotion: boolean) =>
      !pixels(state, { reducedMotion }).equals(
        pixels(state, { reducedMotion, sinceEndMs: 500 }),
      );
    expect(moves(false)).toBe(true);
    expect(moves(true)).toBe(false);
  });

  it('draws a ghost where it says the ghost is, on any lap', () => {
    const state = staged('arc');
    state.x -= 2 * 192;
    const { x, y } = ghost.position(state);
    const index =
      Math.round(y * VIEW.height) * VIEW.width +
      Math.round(x * VIEW.width);
    const picture = pixels(state, { overview: true }, ghost.draw);
    expect(picture[4 * index + 3]).toBeGreaterThan(200);
    expect(picture[3]).toBe(0);
  });
});

describe('the camera', () => {
  const place = fc.tuple(
    fc.integer(),
    fc.double({ min: -500, max: 500, noNaN: true }),
    fc.double({ min: 3, max: 400, noNaN: true }),
  );

  it('keeps the craft in view, and never jumps', () => {
    fc.assert(
      fc.property(place, ([seed, x, height]) => {
        const { terrain } = lander.init(seed, WORLDS.moon);
        const y = groundAt(terrain, x) - height;
        const camera = follow({ x, y }, terrain, VIEW);
        expect(y - 5).toBeGreaterThan(camera.top);
        expect(y + 5).toBeLessThan(camera.top + camera.height);

        const next = follow(
          { x: x + 0.1, y: y + 0.1 },
          terrain,
          VIEW,
        );
        expect(Math.abs(next.top - camera.top)).toBeLessThan(0.5);
        expect(Math.abs(next.height - camera.height)).toBeLessThan(
          0.5,
        );
      }),
      { numRuns: 500 },
    );
  });

  it('is over twice as close near the ground', () => {
    const [far, near] = [staged('fall'), staged('drop')].map((s) =>
      follow(s, s.terrain, VIEW),
    );
    expect(far.height / near.height).toBeGreaterThan(2);
  });
});
