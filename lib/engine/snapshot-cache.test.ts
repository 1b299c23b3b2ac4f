import { expect, test } from 'vitest';
import { SNAPSHOT_BUDGET_BYTES, SnapshotCache } from './snapshot-cache';

const createSnapshot = (tick: number, byteCount = 100, entryCount = 0) => ({
  tick,
  entryCount,
  heap: { byteCount },
});
const listTicks = (cache: SnapshotCache) => cache.all.map(({ tick }) => tick);

test('snapshots are sorted by tick and entry count, with one for each position', () => {
  const cache = new SnapshotCache([createSnapshot(30), createSnapshot(10, 100, 2)]);
  for (const added of [createSnapshot(20), createSnapshot(10), createSnapshot(30, 7)]) {
    cache.add(added);
  }
  expect(cache.all).toEqual([
    createSnapshot(10),
    createSnapshot(10, 100, 2),
    createSnapshot(20),
    createSnapshot(30, 7),
  ]);
  cache.retain(({ tick }) => tick > 10);
  expect([listTicks(cache), cache.byteCount]).toEqual([[20, 30], 107]);
});

test('past its budget, the cache thins out, covers the whole run and is densest at the end', () => {
  const cache = new SnapshotCache([]);
  for (let tick = 1; tick <= 2_000; tick++) {
    cache.add(createSnapshot(tick, SNAPSHOT_BUDGET_BYTES / 40));
    expect(cache.byteCount).toBeLessThanOrEqual(SNAPSHOT_BUDGET_BYTES);
    expect(cache.all.at(-1).tick).toBe(tick);
  }
  const ticks = listTicks(cache);
  const gaps = ticks.map((tick, index) => tick - (ticks[index - 1] ?? 0));
  expect(ticks).toHaveLength(40);
  // Evenly spaced snapshots would be 50 ticks apart.
  expect(Math.max(...gaps)).toBeLessThan(200);
  expect(Math.max(...gaps.slice(-5))).toBeLessThan(25);
});

test('small snapshots are limited in number', () => {
  const cache = new SnapshotCache([]);
  for (let tick = 1; tick <= 1_000; tick++) cache.add(createSnapshot(tick));
  expect(cache.all).toHaveLength(400);
});

test('a heap larger than the budget keeps two snapshots, the newest included', () => {
  const cache = new SnapshotCache([]);
  for (let tick = 1; tick <= 10; tick++) cache.add(createSnapshot(tick, 2 * SNAPSHOT_BUDGET_BYTES));
  expect(listTicks(cache)).toEqual([expect.any(Number), 10]);
});
