import { createCanvas } from '@napi-rs/canvas';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Settings, Theme } from '@/lib/engine/game';
import { paint } from '@/lib/engine/paint';
import { findFlaw } from '@/lib/engine/plain-data';
import { replay } from '@/lib/engine/replay';
import slices from '..';
import { bandColours, COLOURS, toRgb } from './colours';
import { layOut, toX, toY } from './layout';
import { burgersRott, rankine } from './measure';
import { INITIAL, RANGES } from './settings';
import { sightOf } from './sight';
import { tornadoesOf, type State } from './state';
import { VIEWS } from './views';

const start = (settings: Settings) =>
  slices.init(0, { ...INITIAL, ...settings });
const STILL = { tick: 0, reserveMs: 0, fraction: 1, sinceEndMs: 0 };
const newContext = () =>
  createCanvas(1, 1).getContext(
    '2d',
  ) as unknown as CanvasRenderingContext2D;

function picture(
  state: State,
  { context = newContext(), pixelRatio = 1 } = {},
) {
  const screen = {
    width: 720,
    height: 560,
    pixelRatio,
    reducedMotion: false,
  };
  paint(context, { ...screen, theme: 'light' }, slices, {
    state,
    fraction: 1,
  });
  return context;
}

const bytes = (context: CanvasRenderingContext2D) =>
  Buffer.from(context.getImageData(0, 0, 720, 560).data);

describe('the probe', () => {
  test('reads the reference table', () => {
    const hud = slices.hud(start(VIEWS.corner));
    expect(hud.radial).toBeCloseTo(-15.2193, 4);
    expect(hud.swirl).toBeCloseTo(28.9561, 4);
    expect(hud.vertical).toBeCloseTo(23.2, 4);
  });

  test('gives terms that make up its wind', () => {
    const hud = slices.hud(
      start({
        ...VIEWS.ring,
        bearing: 200,
        distance: -9,
        height: 4,
      }),
    );
    expect(hud.radii).toBe(1.5);
    expect(hud.around).toBeCloseTo(Number(hud.swirl), 9);
    expect(hud.inflow).toBeCloseTo(Number(hud.radial), 9);
    expect(hud.up).toBeCloseTo(Number(hud.vertical), 9);
  });

  test('finds calm air midway between twins', () => {
    expect(slices.hud(start(VIEWS.pair)).speed).toBeLessThan(0.1);
  });
});

test('a slider changes every existing tornado by the next tick', () => {
  const from = { tick: 0, state: start(VIEWS.outbreak) };
  const events = [
    { tick: 5, setting: 'coreRadiusAtEf0', value: 12 },
    { tick: 5, setting: 'cloudBaseAltitude', value: 264 },
    { tick: 5, setting: 'turbulence', value: 0 },
  ];
  const before = tornadoesOf(replay(slices, from, events, 4).state);
  const after = tornadoesOf(replay(slices, from, events, 6).state);
  expect(after).toHaveLength(4);
  after.forEach((tornado, i) => {
    expect(tornado).toMatchObject({ column: 200, turbulence: 0 });
    expect(tornado.radius).toBeCloseTo(2 * before[i].radius, 9);
  });
});

test('the textbook vortices peak at 1 on the wall, and Burgers–Rott is the smoother', () => {
  expect([0, 0.5, 1, 4].map(rankine)).toEqual([0, 0.5, 1, 0.25]);
  expect(burgersRott(1)).toBe(1);
  expect(
    Math.max(burgersRott(0.999), burgersRott(1.001)),
  ).toBeLessThan(1);
  expect(burgersRott(4)).toBeCloseTo(0.25 / 0.71533, 4);
});

test.each<Theme>(['light', 'dark'])(
  '%s colour maps read in grey',
  (theme) => {
    const way = theme === 'light' ? -1 : 1;
    const greys = (quantity: 'speed' | 'radial') =>
      bandColours(COLOURS[theme], quantity).map(
        ([r, g, b]) => way * (0.3 * r + 0.59 * g + 0.11 * b),
      );
    const signed = greys('radial');
    for (const fromCalm of [
      greys('speed'),
      signed.slice(10),
      signed.slice(0, 11).reverse(),
    ]) {
      expect(fromCalm).toEqual(fromCalm.toSorted((a, b) => a - b));
    }
  },
);

describe('the picture', () => {
  // At 2 radii an EF0 blows 29 × 2^-0.7 = 17.9 m/s on the ground, and 16.1 m/s halfway up.
  test.each([1, 3])(
    'has the legend’s colours in both slices, at pixel ratio %i',
    (pixelRatio) => {
      const state = start({
        ...VIEWS.swirl,
        tracers: 0,
        arrows: 0,
      });
      const { plan, section } = layOut(
        sightOf(state.settings),
        720,
        560,
      );
      const context = picture(state, { pixelRatio });
      const colourAt = (x: number, y: number) => [
        ...context
          .getImageData(x * pixelRatio, y * pixelRatio, 1, 1)
          .data.slice(0, 3),
      ];
      const band = (speed: number) =>
        bandColours(COLOURS.light, 'speed')[speed / 2].map((c) =>
          expect.closeTo(c, -0.5),
        );
      expect(colourAt(toX(plan, 0), toY(plan, 12))).toEqual(
        band(18),
      );
      expect(
        colourAt(toX(section, 12), toY(section, 123.5)),
      ).toEqual(band(16));
      expect(colourAt(toX(section, 0), toY(section, 57))).toEqual(
        toRgb(COLOURS.light.soil),
      );
    },
  );

  test('depends on the state alone, whatever was drawn before', () => {
    const context = newContext();
    for (const view of Object.values(VIEWS)) {
      const state = start(view);
      picture(state, { context });
      slices.step(state);
      expect(
        bytes(picture(state, { context })).equals(
          bytes(picture(state)),
        ),
      ).toBe(true);
    }
  });

  test('has tracers that move through a steady wind', () => {
    const state = start(VIEWS.swirl);
    const first = bytes(picture(state));
    slices.step(state);
    expect(bytes(picture(state)).equals(first)).toBe(false);
  });

  test('can be drawn for any settings and size, and leaves the state as it was', () => {
    const anyValue = Object.entries(RANGES).map(
      ([name, { min, max, step }]) => [
        name,
        fc
          .nat(Math.floor((max - min) / step))
          .map((steps) => min + steps * step),
      ],
    );
    const side = fc.integer({ min: 1, max: 900 });
    fc.assert(
      fc.property(
        fc.record(Object.fromEntries(anyValue)),
        side,
        side,
        (chosen, width, height) => {
          const state = start(chosen as Settings);
          slices.step(state);
          const before = structuredClone(state);
          const screen = {
            width,
            height,
            pixelRatio: 1,
            reducedMotion: false,
          };
          paint(
            newContext(),
            { ...screen, theme: 'dark' },
            slices,
            { ...STILL, state },
          );
          expect(state).toEqual(before);
          expect(findFlaw(state)).toBeNull();
          expect(
            Object.values(slices.hud(state)).every(Number.isFinite),
          ).toBe(true);
        },
      ),
      { numRuns: 40 },
    );
  });
});
