import * as z from 'zod/mini';
import type { WorkerPool } from '@/lib/editing/worker-pool';
import type { Overlays } from '@/lib/engine/event-log';
import { count } from '@/lib/sandbox/schemas';
import { FLOATS } from '@/games/tornado/ground/dust/layout';
import { GROUND_ENTRY } from '../ground/entry';
import { flightOf } from './flight';
import type { Lane } from './pool';

/** A long flight is cut into jobs this small, so that a slow machine is not taken for a hang. */
const STEPS_PER_JOB = 20_000;

/** A reader's code may send anything back. Only arrays of the size that was sent are believed. */
function movedSchema(floats: number) {
  const sized = <Numbers extends ArrayBufferView>(kind: new () => Numbers, bytes: number) =>
    z.custom<Numbers>(
      (value) =>
        value instanceof kind && value.byteLength === bytes && value.buffer.byteLength === bytes,
    );
  return z.object({
    pieces: sized<Float32Array>(Float32Array, 4 * floats),
    dots: sized<Uint32Array>(Uint32Array, (4 * floats) / FLOATS),
    runaways: count,
  });
}

/** Runs a reader's code, as `overlays` gives it at the time of each batch. */
export function sandboxLane(pool: WorkerPool, overlays: () => Overlays): Lane {
  const client = pool.createClient();
  let stopped = false;
  return {
    async move(batch) {
      const schema = movedSchema(batch.pieces.length);
      const code = overlays();
      const most = Math.max(1, Math.floor((STEPS_PER_JOB * FLOATS) / batch.pieces.length));
      let { pieces, flight } = batch;
      while (true) {
        const steps = Math.min(most, flight.steps);
        const argument = { ...batch, pieces, flight: { ...flight, steps } };
        const input = { code, exported: 'moveDust', argument };
        const moved = await client.run({ name: 'call', entry: GROUND_ENTRY, input }, schema);
        if (stopped || steps === flight.steps) return moved;
        pieces = moved.pieces;
        flight = flightOf(flight.weather, flight.steps - steps, flight.dt);
      }
    },
    stop() {
      stopped = true;
      pool.release(client);
    },
  };
}
