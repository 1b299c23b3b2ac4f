import { moveDust, type Flight } from '@/games/tornado/ground/dust/batch';
import { FLOATS } from '@/games/tornado/ground/dust/layout';
import type { Instant } from './flight';
import { Governor } from './governor';
import type { Gpu } from './gpu';
import type { Look } from './look';
import { Pool, type Lane } from './pool';
import { DotCanvas } from './splat';

/** One way of moving and drawing the dust, with pieces and a canvas of its own. */
export interface Path {
  readonly canvas: HTMLCanvasElement;
  /** How many frames may be under way at once. */
  readonly depth: number;
  /** Few enough to gather into a cloud in an instant. */
  readonly firstCount: number;
  governor: Governor;
  underWay: number;
  /** When its pieces were last moved. `null` if it has none. */
  last: Instant | null;
  empty(): void;
  /** Resolves with the number of runaway pieces. */
  show(count: number, flight: Flight, look: Look): Promise<number>;
}

export class CpuPath implements Path {
  readonly depth = 1;
  readonly firstCount = 4000;
  governor = new Governor(this.firstCount);
  underWay = 0;
  last: Instant | null = null;
  private readonly pool = new Pool();
  private readonly dots: DotCanvas;

  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly lanes: () => Promise<Lane[]>,
  ) {
    this.dots = new DotCanvas(canvas);
  }

  /** How many pieces it has at hand. */
  get held(): number {
    return this.pool.shares.reduce((sum, share) => sum + share.length / FLOATS, 0);
  }

  empty(): void {
    this.pool.shares = [];
  }

  async show(count: number, flight: Flight, look: Look): Promise<number> {
    const moved = await this.pool.move(await this.lanes(), count, flight, look.lens);
    this.dots.draw(
      moved.map(({ dots }) => dots),
      look,
    );
    return moved.reduce((sum, { runaways }) => sum + runaways, 0);
  }

  /** Draws the pieces that it last had, shifted but not flown, without waiting for a worker. */
  standIn(flight: Flight, look: Look): void {
    const { shares } = this.pool;
    const still = { lanes: shares.length, flight: { ...flight, steps: 0 }, lens: look.lens };
    this.dots.draw(
      shares.map((pieces, lane) => moveDust({ ...still, pieces, lane }).dots),
      look,
    );
  }
}

export class GpuPath implements Path {
  // The browser reports finished work a frame or two late.
  readonly depth = 3;
  readonly firstCount: number;
  governor: Governor;
  underWay = 0;
  last: Instant | null = null;

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly gpu: Gpu,
  ) {
    this.firstCount = gpu.adapter.software ? 4000 : 60_000;
    this.governor = new Governor(this.firstCount);
  }

  empty(): void {
    this.gpu.write(new Float32Array());
  }

  async show(count: number, flight: Flight, look: Look): Promise<number> {
    this.gpu.move(count, flight);
    this.gpu.draw(this.canvas, look);
    await this.gpu.finish();
    return 0;
  }
}
