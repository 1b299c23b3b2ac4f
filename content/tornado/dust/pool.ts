import type { Batch, Flight, Moved } from '@/games/tornado/ground/dust/batch';
import type { Lens } from '@/games/tornado/ground/dust/dots';
import { FLOATS } from '@/games/tornado/ground/dust/layout';

/** One worker. It keeps nothing, so another can take over its pieces at any time. */
export interface Lane {
  move(batch: Batch): Promise<Moved>;
  stop(): void;
}

/** Runs the shipped code. Pieces are handed over and back, not copied. */
export function shippedLane(workerUrl: string): Lane {
  const worker = new Worker(workerUrl);
  let fail: (error: Error) => void = () => {};
  let failure: Error | null = null;
  const end = (reason: string) => fail((failure ??= new Error(reason)));
  worker.onerror = () => end('The worker failed.');
  return {
    move: (batch) =>
      new Promise((resolve, reject) => {
        if (failure) return reject(failure);
        fail = reject;
        worker.onmessage = ({ data }) => resolve(data);
        worker.postMessage(batch, [batch.pieces.buffer]);
      }),
    stop() {
      worker.terminate();
      end('The worker was stopped.');
    },
  };
}

/** The CPU's pieces, dealt out among workers like cards. */
export class Pool {
  shares: Float32Array[] = [];

  /** Pieces that are new start from the grass. One move must end before the next begins. */
  async move(lanes: Lane[], count: number, flight: Flight, lens?: Lens): Promise<Moved[]> {
    const results = await Promise.allSettled(
      this.deal(count, lanes.length).map((pieces, lane) =>
        lanes[lane].move({ pieces, lane, lanes: lanes.length, flight, lens }),
      ),
    );
    const moved = results.map((result) => {
      if (result.status === 'rejected') throw result.reason;
      return result.value;
    });
    this.shares = moved.map(({ pieces }) => pieces);
    return moved;
  }

  private deal(count: number, lanes: number): Float32Array[] {
    const held = this.shares;
    // Those that are handed to a worker are gone, should it fail.
    this.shares = [];
    return Array.from({ length: lanes }, (_, lane) => {
      const length = FLOATS * Math.max(0, Math.ceil((count - lane) / lanes));
      if (held[lane]?.length === length) return held[lane];
      const resized = new Float32Array(length);
      resized.set(held[lane]?.subarray(0, length) ?? []);
      return resized;
    });
  }
}
