import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { columnAt, removeBlock, type Building } from './blocks';
import type { Cursor } from './cursor';
import { MATERIALS } from './materials';
import { MAX_PIECES } from './pieces';
import type { State } from './state';
import { tornadoesOf } from './storm';
import { sweep } from './sweep';
import { tearChance, visit } from './tear';
import { play, start } from './testing';

vi.mock('./tear', { spy: true });
beforeEach(() => void vi.mocked(visit).mockClear());

const visited = (): Cursor[] =>
  vi.mocked(visit).mock.calls.map(([, , cursor]) => cursor);
const keyOf = ({ x, y, level }: Omit<Cursor, 'disc' | 'turn'>) =>
  `${x},${y},${level}`;
const countBlocks = ({ village }: State) =>
  village.reduce(
    (sum, { blocks }) => sum + blocks.replaceAll(' ', '').length,
    0,
  );

/** Every place in a disc, found by trying the whole square round it. */
function placesIn(
  village: Building[],
  centre: { x: number; y: number },
  radius: number,
) {
  const places: string[] = [];
  const reach = Math.ceil(radius);
  for (let x = centre.x - reach; x <= centre.x + reach; x++) {
    for (let y = centre.y - reach; y <= centre.y + reach; y++) {
      if ((x - centre.x) ** 2 + (y - centre.y) ** 2 > radius ** 2)
        continue;
      const levels = Math.max(1, columnAt(village, x, y).length);
      for (let level = 0; level < levels; level++)
        places.push(keyOf({ x, y, level }));
    }
  }
  return places.sort();
}

test('a tick makes exactly its budget of visits, for any storm', () => {
  for (const settings of [
    {},
    { peakWind: 100 },
    { tornadoes: 4 },
    { blockBudgetPerTick: 7 },
  ]) {
    vi.mocked(visit).mockClear();
    play(start({ mode: 2, ...settings }), 3);
    expect(visited()).toHaveLength(
      3 * (settings.blockBudgetPerTick ?? 96),
    );
  }
});

test('a pass covers the whole disc, none twice and none skipped, as the storm moves and tears', () => {
  const whole = (min: number, max: number) =>
    fc.integer({ min, max });
  fc.assert(
    fc.property(
      whole(29, 55),
      whole(20, 400),
      whole(-30, 30),
      whole(-9, 9),
      (peakWind, budget, x, travelY) => {
        vi.mocked(visit).mockClear();
        const state = start(
          {
            mode: 2,
            peakWind,
            blockBudgetPerTick: budget,
            travelY,
          },
          { x, y: 6 },
        );
        const village = structuredClone(state.village);
        const { disc } = play(state, 1).cursor;
        while (state.cursor.disc === disc) play(state, 1);

        const pass = visited().filter(
          (cursor) => cursor.disc === disc,
        );
        const radius = 2.6 * (6 * (peakWind / 29) ** 1.5);
        expect(pass.map(keyOf).sort()).toEqual(
          placesIn(village, { x, y: 6 }, radius),
        );
      },
    ),
    { seed: 5, numRuns: 12 },
  );
});

test('several tornadoes take turns, and removing one in mid-pass is safe', () => {
  const state = start({
    mode: 2,
    tornadoes: 3,
    peakWind: 29,
    blockBudgetPerTick: 500,
  });
  while (state.cursor.turn < 2) sweep(state, tornadoesOf(state));
  expect(
    [...new Set(visited().map(({ turn }) => turn))].slice(0, 2),
  ).toEqual([0, 1]);
  state.settings.tornadoes = 1;
  expect(play(state, 1).cursor.turn).toBe(0);
});

test('blocks break only out to 2.6 radii, most on the wall, and not under 8 m/s', () => {
  const chances = [0, 0.5, 1, 1.5, 2.6, 2.61].map((radii) =>
    tearChance(radii, 60, 20),
  );
  expect(Math.max(...chances)).toBe(chances[2]);
  expect(chances[4]).toBeGreaterThan(0);
  expect(chances[5]).toBe(0);
  expect(tearChance(1, 7.99, 1)).toBe(0);
  expect(tearChance(1, 8, 1)).toBeGreaterThan(0);
});

test('a stronger material takes a stronger wind', () => {
  const chances = Object.values(MATERIALS).map(({ strength }) =>
    tearChance(1, 40, strength),
  );
  expect(chances).toEqual(chances.toSorted((a, b) => b - a));
  expect([chances[0], chances.at(-1)]).toEqual([0.5, 0]);
});

test('an EF5 that stands still leaves every block beyond its disc', () => {
  const storm = { x: -70, y: 0 };
  const state = start(
    { mode: 2, peakWind: 90, travelX: 0, blockBudgetPerTick: 1000 },
    storm,
  );
  const { village } = structuredClone(state);
  play(state, 200);
  const distances: number[] = [];
  for (let x = -50; x < 60; x++) {
    for (let y = -30; y < 45; y++) {
      if (columnAt(village, x, y) === columnAt(state.village, x, y))
        continue;
      distances.push(Math.hypot(x - storm.x, y - storm.y) / 32.804);
    }
  }
  expect(Math.max(...distances)).toBeLessThanOrEqual(2.6);
  expect(Math.max(...distances)).toBeGreaterThan(2);
});

test('each torn block leaves the village and flies, up to a limit', () => {
  const state = start({ mode: 2 });
  const before = countBlocks(state);
  play(state, 20);
  expect(state.torn).toBeGreaterThan(0);
  expect(state.pieces).toHaveLength(state.torn);
  play(state, 200);
  expect(countBlocks(state)).toBe(before - state.torn);
  expect(state.pieces).toHaveLength(MAX_PIECES);
});

test('the blocks above a torn one drop, and the next column stays', () => {
  const village = [
    { x: 0, y: 0, width: 2, depth: 1, height: 3, blocks: 'sbtwgh' },
  ];
  removeBlock(village, { x: 0, y: 0, level: 1 });
  expect([
    columnAt(village, 0, 0),
    columnAt(village, 1, 0),
  ]).toEqual(['st', 'wgh']);
});
