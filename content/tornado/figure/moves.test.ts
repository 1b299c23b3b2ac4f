import fc from 'fast-check';
import { expect, test } from 'vitest';
import { INITIAL, RANGES, slotsInUse } from '@/games/tornado/slices/settings';
import { sightOf } from '@/games/tornado/slices/sight';
import type { Settings } from '@/lib/engine/game';
import * as moves from './moves';

const EF0 = { ...INITIAL, peakWind0: 29, bearing: 90, span: 24, distance: 6 };
const SIZE = { radius: 6, layer: 2.7 };
const after = (settings: Settings, changes: Settings) => ({ ...settings, ...changes });
const metres = fc.integer({ min: -160, max: 160 }).map((n) => n / 10);

test('the probe lands where the plan is touched, and the cut never flips', () => {
  fc.assert(
    fc.property(metres, metres, (x, y) => {
      const { probe, cut } = sightOf(after(EF0, moves.probeOnPlan(EF0, { x, y })));
      expect(Math.hypot(probe.x - x, probe.y - y)).toBeLessThan(0.25);
      expect(cut.x).toBeGreaterThan(-1e-9);
    }),
  );
});

test('a bearing is clockwise from north', () => {
  expect(moves.aimAt(EF0, { x: 0, y: 5 })).toEqual({ bearing: 0 });
  expect(moves.aimAt(EF0, { x: -5, y: 0 })).toEqual({ bearing: 270 });
  expect(moves.turnCut({ ...EF0, bearing: 0 }, -1)).toEqual({ bearing: 355 });
});

test('the corner view of an EF0 puts the probe in the jet, under ten metres of air', () => {
  const { probe, altitude } = sightOf(after(EF0, moves.frame(EF0, SIZE, 'corner')));
  expect([probe.along, probe.z]).toEqual([6, 64.9]);
  expect(altitude[1] - 64).toBeGreaterThan(2.7);
  expect(altitude[1] - 64).toBeLessThan(10);
});

test('a stronger tornado keeps its wall in sight', () => {
  expect(moves.setPeakWind(EF0, SIZE, 38).span).toBe(24);
  expect(moves.setPeakWind(EF0, SIZE, 90).span).toBeGreaterThan(32.8);
});

test('no run of gestures leaves a setting out of range or the figure without a tornado', () => {
  const way = fc.constantFrom(-1, 1);
  const far = fc.integer({ min: -9000, max: 9000 });
  const gesture = fc.oneof<fc.Arbitrary<(settings: Settings) => Settings>[]>(
    fc.constant((s) => moves.addTornado(s, SIZE)),
    fc.nat(3).map((slot) => (s) => moves.removeTornado(s, slot)),
    fc.constantFrom(0.01, 100).map((factor) => (s) => moves.zoom(s, factor)),
    fc.record({ x: far, y: far }).map((to) => (s) => moves.moveTornado(s.selected, to)),
    fc.record({ x: far, y: far }).map((to) => (s) => moves.probeOnPlan(s, to)),
    far.map((z) => (s) => moves.cutAt(s, z)),
    way.map((y) => (s) => moves.nudgeProbe(s, { x: 0, y })),
    way.map((x) => (s) => moves.nudgeProbe(s, { x, y: 0 })),
  );
  fc.assert(
    fc.property(fc.array(gesture, { maxLength: 30, size: 'max' }), (gestures) => {
      const settings = gestures.reduce<Settings>((s, act) => after(s, act(s)), EF0);
      expect(slotsInUse(settings)).toContain(settings.selected);
      for (const [name, value] of Object.entries(settings)) {
        expect(value >= RANGES[name].min && value <= RANGES[name].max, name).toBe(true);
      }
    }),
  );
});
