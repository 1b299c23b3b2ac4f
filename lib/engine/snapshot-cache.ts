import type { Snapshot } from './event-log';

/** A larger heap gets room for two snapshots. */
export const SNAPSHOT_BUDGET_BYTES = 32_000_000;
const MAX_SNAPSHOT_COUNT = 400;

const comparePositions = (a: Snapshot, b: Snapshot): number =>
  a.tick - b.tick || a.entryCount - b.entryCount;

/** A run's snapshots, in order. Past its budget it thins out, and stays densest near the newest. */
export class SnapshotCache {
  private snapshots: Snapshot[];

  constructor(snapshots: Snapshot[]) {
    this.snapshots = snapshots.toSorted(comparePositions);
  }

  get all(): readonly Snapshot[] {
    return this.snapshots;
  }

  get byteCount(): number {
    return this.snapshots.reduce((sum, { heap }) => sum + heap.byteCount, 0);
  }

  add(added: Snapshot): void {
    this.retain((snapshot) => comparePositions(snapshot, added) !== 0);
    const { snapshots } = this;
    snapshots.splice(
      snapshots.findLastIndex((old) => comparePositions(old, added) < 0) + 1,
      0,
      added,
    );

    const budget = Math.max(SNAPSHOT_BUDGET_BYTES, 2.5 * added.heap.byteCount);
    while (snapshots.length > MAX_SNAPSHOT_COUNT || this.byteCount > budget) {
      snapshots.splice(this.findLeastUseful(added), 1);
    }
  }

  retain(isValid: (snapshot: Snapshot) => boolean): void {
    this.snapshots = this.snapshots.filter(isValid);
  }

  /** The index whose removal leaves the smallest gap, relative to its distance from `newest`. */
  private findLeastUseful(newest: Snapshot): number {
    const { snapshots } = this;
    const costs = snapshots.map((snapshot, index) => {
      if (snapshot === newest) return Infinity;
      const gap =
        (snapshots[index + 1]?.tick ?? 2 * snapshot.tick) - (snapshots[index - 1]?.tick ?? 0);
      return gap / Math.sqrt(1 + Math.abs(newest.tick - snapshot.tick));
    });
    return costs.indexOf(Math.min(...costs));
  }
}
