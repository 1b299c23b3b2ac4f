import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createTornado, windAt } from '..';
import {
  EF_WINDS,
  rating,
  TORNADO_RANGES,
  WORLD_RANGES,
  type TornadoSettings,
} from './settings';
import { funnelRadius } from './size';
import { totalWind } from './sum';
import {
  nextPhase,
  TERMS,
  type Switches,
  type Tornado,
} from './tornado';

const between = (min: number, max: number) =>
  fc
    .integer({ min: 0, max: 1e6 })
    .map((n) => min + ((max - min) * n) / 1e6);

const anySettings = fc.record(
  Object.fromEntries(
    Object.entries({ ...WORLD_RANGES, ...TORNADO_RANGES }).map(
      ([name, { min, max }]) => [name, between(min, max)],
    ),
  ),
) as fc.Arbitrary<TornadoSettings>;
const anyTornado = anySettings.map((settings) =>
  createTornado(settings),
);
const STEADY = { gusts: 0, satellites: 0, travel: 0 };
const steadyTornado = anySettings.map((settings) =>
  createTornado(settings, STEADY),
);
const anyAngle = between(0, 2 * Math.PI);
const CALM = { x: 0, y: 0, z: 0 };

/** The wind `radii` core radii from the axis and `above` metres up, seen from the axis. */
function polar(
  tornado: Tornado,
  radii: number,
  above: number,
  angle = 0,
) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const r = radii * tornado.radius;
  const wind = windAt(
    tornado,
    tornado.x + r * cos,
    tornado.y + r * sin,
    tornado.ground + above,
  );
  return {
    wind,
    speed: Math.hypot(wind.x, wind.y, wind.z),
    outward: wind.x * cos + wind.y * sin,
    around: wind.y * cos - wind.x * sin,
    up: wind.z,
  };
}

/** The lesson's formula, term by term and with none of the field's code. */
function byTheBook(
  t: TornadoSettings,
  x: number,
  y: number,
  z: number,
): number[] {
  const S = (lo: number, hi: number, v: number) => {
    const p = Math.min(1, Math.max(0, (v - lo) / (hi - lo)));
    return 3 * p ** 2 - 2 * p ** 3;
  };
  const V = t.peakWind;
  const R = t.coreRadiusAtEf0 * (V / 29) ** t.radiusGrowthExponent;
  const H = Math.max(40, t.cloudBaseAltitude - t.ground);
  const [X, Y, a] = [(x - t.x) / R, (y - t.y) / R, z - t.ground];
  const [s, θ] = [Math.hypot(X, Y), Math.atan2(Y, X)];
  if (s >= 8 || a < 0 || a >= 1.2 * H) return [0, 0, 0];
  const [h, q] = [
    Math.min(1, a / H),
    Math.min(1, a / Math.min(0.45 * R, H / 4)),
  ];
  const e = s < 1 ? 1 : s ** -0.7;
  const vθ = V * (1 - 0.2 * h) * (s < 1 ? s : e);
  const vr = -0.55 * vθ * Math.exp(-6 * h);
  const τ = S(50, 75, V);
  const A = s < 1 ? 0.3 * (1 - S(29, 50, V)) - 0.5 * τ : 0;
  const G =
    s < 1
      ? s ** 2 * (2 - s ** 2)
      : Math.exp(-(((s - 1) / 0.9) ** 2));
  const P = S(0, 0.06, h) * (1 - 0.8 * (h - 0.5) ** 2);
  const C = 6.75 * q * (1 - q) ** 2;
  const W = [
    vr * Math.cos(θ) - vθ * Math.sin(θ) + t.travelX * e,
    vr * Math.sin(θ) + vθ * Math.cos(θ) + t.travelY * e,
    V * (0.6 * P * (G + A * (1 - G)) + (0.8 - 0.6 * P) * C * G),
  ];
  for (const angle of [0, 1, 2].map(
    (i) => t.phase + (2 * Math.PI * i) / 3,
  )) {
    const [dx, dy] = [
      (X - 0.7 * Math.cos(angle)) / 0.3,
      (Y - 0.7 * Math.sin(angle)) / 0.3,
    ];
    if (Math.hypot(dx, dy) >= 1) continue;
    const bump =
      0.3 * τ * V * 3.4939 * (1 - dx ** 2 - dy ** 2) ** 2;
    W[0] -= bump * dy;
    W[1] += bump * dx;
  }
  const m = (t.turbulence * Math.hypot(...W)) / Math.sqrt(3);
  const [I, J, K] = [
    X / 0.35 + t.phase,
    Y / 0.35 + 1.3 * t.phase,
    a / (0.35 * R) - 1.7 * t.phase,
  ];
  const { sin, cos } = Math;
  const gusts = [
    sin(K) + cos(J),
    sin(I) + cos(K),
    q * (sin(J) + cos(I)),
  ];
  return W.map(
    (w, i) =>
      (w + m * gusts[i]) *
      (1 - S(6, 8, s)) *
      (1 - S(1, 1.2, a / H)),
  );
}

test.each([
  [{ turbulence: 0 }, [6, 0, 64], [-15.95, 29, 0]],
  [{ turbulence: 0 }, [6, 0, 64.9], [-15.2193, 28.9561, 23.2]],
  [{ turbulence: 0 }, [6, 0, 123.5], [-0.7147, 26.1, 17.4]],
  [{ turbulence: 0, peakWind: 75 }, [0, 0, 123.5], [0, 0, -22.5]],
  [{ peakWind: 75 }, [10, 5, 70], [-20.0565, 31.5971, 10.8795]],
  [
    { peakWind: 61, travelY: 8, phase: 1 },
    [-40, 25, 90],
    [-8.1655, -23.2182, 0.3158],
  ],
])(
  'the reference table: %o at %o',
  (settings, [x, y, z], expected) => {
    const wind = windAt(createTornado(settings), x, y, z);
    Object.values(wind).forEach((value, i) =>
      expect(value).toBeCloseTo(expected[i], 4),
    );
  },
);

test('the field is the lesson’s formula, for every setting and everywhere', () => {
  const radii = fc.oneof(between(0, 0.999), between(1.001, 9));
  const height = fc.oneof(between(0, 0.05), between(-0.1, 1.3));
  fc.assert(
    fc.property(
      anyTornado,
      radii,
      anyAngle,
      height,
      (tornado, s, angle, h) => {
        const x = tornado.x + s * tornado.radius * Math.cos(angle);
        const y = tornado.y + s * tornado.radius * Math.sin(angle);
        const z = tornado.ground + h * tornado.column;
        const expected = byTheBook(tornado, x, y, z);
        Object.values(windAt(tornado, x, y, z)).forEach(
          (value, i) => expect(value).toBeCloseTo(expected[i], 8),
        );
      },
    ),
    { numRuns: 3000 },
  );
});

test('the wind on the axis is finite', () => {
  fc.assert(
    fc.property(anyTornado, between(0, 1.2), (tornado, h) =>
      Number.isFinite(polar(tornado, 0, h * tornado.column).speed),
    ),
  );
});

describe('reach', () => {
  test('the wind is exactly zero from 8 core radii, which is 48 m for an EF0', () => {
    expect(windAt(createTornado(), 48, 0, 70)).toEqual(CALM);
    expect(windAt(createTornado(), 47.9, 0, 70)).not.toEqual(CALM);
    fc.assert(
      fc.property(
        anyTornado,
        between(8.000001, 100),
        anyAngle,
        (tornado, s, angle) => {
          expect(polar(tornado, s, 5, angle).wind).toEqual(CALM);
        },
      ),
    );
  });

  test('it fades from 6 radii, where a bare cut would be a 21 m/s step at EF5', () => {
    const bare = createTornado(
      { peakWind: 90, turbulence: 0 },
      { fade: 0 },
    );
    expect(polar(bare, 7.9999, 0).around).toBeCloseTo(21, 1);
    fc.assert(
      fc.property(steadyTornado, (tornado) => {
        const unfaded = (s: number) => tornado.peakWind * s ** -0.7;
        expect(polar(tornado, 6, 0).around).toBeCloseTo(
          unfaded(6),
          6,
        );
        expect(polar(tornado, 7, 0).around).toBeCloseTo(
          unfaded(7) / 2,
          6,
        );
        expect(polar(tornado, 7.999, 0).speed).toBeLessThan(0.001);
      }),
    );
  });

  test('fields add, and a tornado out of reach adds nothing', () => {
    const pair = [
      createTornado({ turbulence: 0 }),
      createTornado({ turbulence: 0, x: 12 }),
    ];
    const midway = totalWind(pair, 6, 0, 64.9);
    expect([midway.x, midway.y]).toEqual([0, 0]);
    expect(midway.z).toBeCloseTo(2 * 23.2, 6);
    fc.assert(
      fc.property(anyTornado, anySettings, (near, settings) => {
        const far = createTornado(settings);
        const moved = {
          ...far,
          x: near.x + 1 + 8.001 * far.radius,
        };
        const point = [
          near.x + 1,
          near.y,
          near.ground + 1,
        ] as const;
        expect(totalWind([near, moved], ...point)).toEqual(
          totalWind([near], ...point),
        );
      }),
    );
  });
});

describe('size', () => {
  test('the core radius is 6 m at EF0 and grows by the exponent', () => {
    expect(createTornado().radius).toBe(6);
    expect(createTornado({ peakWind: 4 * 29 }).radius).toBeCloseTo(
      48,
      9,
    );
    expect(
      createTornado({ peakWind: 58, radiusGrowthExponent: 2 })
        .radius,
    ).toBeCloseTo(24, 9);
  });

  test('the swirl is anticlockwise and peaks on the core wall', () => {
    fc.assert(
      fc.property(
        steadyTornado,
        between(0.001, 7.9),
        anyAngle,
        (tornado, s, angle) => {
          const { around } = polar(tornado, s, 0, angle);
          expect(around).toBeGreaterThan(0);
          expect(around).toBeLessThanOrEqual(
            tornado.peakWind + 1e-9,
          );
          expect(polar(tornado, 1, 0, angle).around).toBeCloseTo(
            tornado.peakWind,
            6,
          );
        },
      ),
    );
  });

  test('the funnel is as wide as the core on the ground, and four times that at the top', () => {
    expect(
      [0, 0.5, 1].map((height) => funnelRadius(6, height)),
    ).toEqual([6, 10.5, 24]);
  });

  test('ratings begin at their winds', () => {
    expect(EF_WINDS.map(rating)).toEqual([0, 1, 2, 3, 4, 5]);
    expect(EF_WINDS.map((wind) => rating(wind - 1))).toEqual([
      0, 0, 1, 2, 3, 4,
    ]);
  });
});

describe('inflow and travel', () => {
  test('air converges near the ground, and hardly at all higher up', () => {
    fc.assert(
      fc.property(
        steadyTornado,
        between(0.01, 7.9),
        anyAngle,
        (tornado, s, angle) => {
          const low = polar(tornado, s, 0, angle);
          const high = polar(tornado, s, tornado.column / 2, angle);
          expect(low.outward / low.around).toBeCloseTo(-0.55, 6);
          expect(Math.abs(high.outward / high.around)).toBeLessThan(
            0.03,
          );
        },
      ),
    );
  });

  test('the flank on the right of the path is the worse one', () => {
    fc.assert(
      fc.property(anySettings, (settings) => {
        const pace = Math.hypot(settings.travelX, settings.travelY);
        fc.pre(pace > 0.1);
        const tornado = createTornado(settings, {
          gusts: 0,
          satellites: 0,
        });
        const heading = Math.atan2(
          settings.travelY,
          settings.travelX,
        );
        const right = polar(tornado, 1, 0, heading - Math.PI / 2);
        const left = polar(tornado, 1, 0, heading + Math.PI / 2);
        expect(right.around - left.around).toBeCloseTo(2 * pace, 6);
        expect(right.speed).toBeGreaterThan(left.speed);
      }),
    );
  });
});

describe('vertical wind', () => {
  test('the ring stands on the wall, with a crest of 0.6 of the peak wind', () => {
    fc.assert(
      fc.property(
        steadyTornado,
        between(0, 8),
        between(0.25, 1.2),
        (tornado, s, h) => {
          const crest = 0.6 * tornado.peakWind;
          expect(
            polar(tornado, 1, tornado.column / 2).up,
          ).toBeCloseTo(crest, 6);
          expect(
            polar(tornado, s, h * tornado.column).up,
          ).toBeLessThanOrEqual(crest + 1e-9);
        },
      ),
    );
  });

  test('the tube rises below EF2, sinks from EF2, and sinks fully from EF4', () => {
    fc.assert(
      fc.property(steadyTornado, between(0, 1), (tornado, s) => {
        const { peakWind, column } = tornado;
        const axis = polar(tornado, 0, column / 2).up / peakWind;
        if (peakWind < 50)
          expect(polar(tornado, s, column / 2).up).toBeGreaterThan(
            0,
          );
        if (peakWind > 50) expect(axis).toBeLessThan(0);
        if (peakWind >= 75) expect(axis).toBeCloseTo(-0.3, 9);
        else expect(axis).toBeGreaterThan(-0.3);
      }),
    );
  });

  test('three satellites appear from EF2, and blow at 0.3 of the peak wind from EF4', () => {
    const none = Object.fromEntries(TERMS.map((term) => [term, 0]));
    fc.assert(
      fc.property(
        anySettings,
        fc.constantFrom(0, 1, 2),
        (settings, i) => {
          const tornado = createTornado(settings, {
            ...none,
            satellites: 1,
          });
          const angle = settings.phase + (2 * Math.PI * i) / 3;
          const fastest = 0.7 + 0.3 / Math.sqrt(5);
          const share =
            polar(tornado, fastest, 1, angle).around /
            settings.peakWind;
          expect(share > 0).toBe(settings.peakWind > 50);
          if (settings.peakWind >= 75)
            expect(share).toBeCloseTo(0.3, 4);
          expect(
            polar(tornado, 0.7, 1, angle + Math.PI / 3).speed,
          ).toBe(0);
        },
      ),
    );
  });

  test('it is zero on the ground, gusts and all', () => {
    fc.assert(
      fc.property(
        anyTornado,
        between(0, 8),
        anyAngle,
        (tornado, s, angle) => {
          expect(polar(tornado, s, 0, angle).up).toBe(0);
        },
      ),
    );
  });

  test('the corner flow is the fastest of all', () => {
    fc.assert(
      fc.property(
        steadyTornado,
        between(0, 3),
        between(0, 1),
        (tornado, s, h) => {
          const depth = Math.min(
            0.45 * tornado.radius,
            tornado.column / 4,
          );
          const jet = polar(tornado, 1, depth / 3).up;
          expect(jet).toBeCloseTo(0.8 * tornado.peakWind, 6);
          const elsewhere = polar(
            tornado,
            s,
            h * h * tornado.column,
          ).up;
          expect(Math.abs(elsewhere)).toBeLessThanOrEqual(
            jet + 1e-6,
          );
        },
      ),
      { numRuns: 1000 },
    );
  });

  test('without the corner flow, almost nothing rises half a metre above the grass', () => {
    const at = (switches: Partial<Switches>) =>
      polar(createTornado({ turbulence: 0 }, switches), 1, 0.5).up;
    expect(at({})).toBeGreaterThan(19);
    expect(at({ corner: 0 })).toBeLessThan(0.2);
  });

  test('above the corner flow, a tower’s middle floors take the most', () => {
    fc.assert(
      fc.property(steadyTornado, (tornado) => {
        const floors = [0.26, 0.4, 0.5, 0.6, 0.8, 1];
        const lift = floors.map(
          (h) => polar(tornado, 1, h * tornado.column).up,
        );
        expect(floors[lift.indexOf(Math.max(...lift))]).toBe(0.5);
        expect(lift[5] / lift[2]).toBeCloseTo(0.8, 6);
      }),
    );
  });

  test('the ring builds over the first 6% of the column', () => {
    const tornado = createTornado({ turbulence: 0 }, { corner: 0 });
    const share = (h: number) =>
      polar(tornado, 1, h * 119).up / 17.4;
    expect(share(0.01)).toBeLessThan(0.1);
    expect(share(0.06)).toBeGreaterThan(0.84);
  });
});

describe('the ground and the cloud', () => {
  test('the cloud base is an altitude, and the column is never under 40 m', () => {
    fc.assert(
      fc.property(
        anyTornado,
        ({ ground, column, cloudBaseAltitude }) => {
          if (cloudBaseAltitude - ground < 40)
            expect(column).toBe(40);
          else
            expect(ground + column).toBeCloseTo(
              cloudBaseAltitude,
              9,
            );
        },
      ),
    );
  });

  test('there is no wind underground, nor from 1.2 columns up', () => {
    fc.assert(
      fc.property(anyTornado, between(0, 8), (tornado, s) => {
        expect(polar(tornado, s, -0.001).wind).toEqual(CALM);
        expect(
          polar(tornado, s, 1.2001 * tornado.column).wind,
        ).toEqual(CALM);
      }),
    );
  });
});

describe('phase', () => {
  test('it turns at half the core’s rate', () => {
    expect(nextPhase(createTornado(), 1.2)).toBeCloseTo(2.9, 9);
  });

  test('it stays small, and wrapping it changes no wind', () => {
    const tornado = createTornado({ peakWind: 90 });
    const wrapped = nextPhase(tornado, 3600);
    const unwrapped = (3600 * 45) / tornado.radius;
    const speed = (phase: number) =>
      polar({ ...tornado, phase }, 0.8, 9, 1).speed;
    expect(wrapped).toBeLessThan(63);
    expect(speed(wrapped)).toBeCloseTo(speed(unwrapped), 6);
  });
});

test.each(TERMS)('the %s switch changes the wind', (term) => {
  const settings = { peakWind: 80, travelX: 5 };
  const winds = (tornado: Tornado) =>
    [0.8, 7].map((s) => polar(tornado, s, 3).wind);
  expect(winds(createTornado(settings, { [term]: 0 }))).not.toEqual(
    winds(createTornado(settings)),
  );
});

test.each([
  { peakWind: 0 },
  { coreRadiusAtEf0: -1 },
  { x: NaN },
  { ground: Infinity },
])('%o is refused, by name', (settings) =>
  expect(() => createTornado(settings)).toThrow(
    Object.keys(settings)[0],
  ),
);
