import { expect, test, vi } from 'vitest';

/** The field, with a pitfall's exports in place of those of `file`. */
async function fieldWith(file: string, pitfall: object) {
  vi.resetModules();
  vi.doMock(`../field/${file}`, async (shipped) => ({
    ...(await shipped<object>()),
    ...pitfall,
  }));
  const { createTornado } = await import('../field/tornado');
  const { windAt } = await import('../field/wind');
  vi.doUnmock(`../field/${file}`);
  return (x: number, z: number) =>
    windAt(createTornado({ turbulence: 0 }), x, 0, z);
}

test('a bare division gives NaN on the axis, and only there', async () => {
  const wind = await fieldWith(
    'place',
    await import('./bare-division'),
  );
  expect(wind(0, 70).x).toBeNaN();
  expect(wind(6, 64).y).toBe(29);
});

test('with no cutoff, an EF0 still blows 3.6 m/s at 120 m', async () => {
  const wind = await fieldWith('edge', await import('./no-cutoff'));
  expect(wind(120, 64).y).toBeCloseTo(3.6, 1);
});

test('with no corner flow, the air half a metre up rises at 0.2 m/s', async () => {
  const wind = await fieldWith(
    'vertical',
    await import('./no-corner'),
  );
  expect(wind(6, 64.5).z).toBeCloseTo(0.2, 1);
});
