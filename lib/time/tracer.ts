import * as z from 'zod/mini';
import type { Hud } from '../engine/game';
import type { Run } from '../engine/run';
import { event, hud, list, text } from '../sandbox/schemas';
import type { JobRunner } from '../sandbox/worker-client';
import { COLUMNS_BEFORE_FIELDS, type Plan, type Sampling, type Trace } from './trace';

/** Eight columns for each tick of the longest run. */
const MAX_SAMPLES = 8_000_000;
const MAX_AUTOPILOT_EVENTS = 50_000;

const traceSchema = z.object({
  samples: z.custom<Float64Array>((v) => v instanceof Float64Array && v.length <= MAX_SAMPLES),
  events: list(event, MAX_AUTOPILOT_EVENTS),
  hud,
  outcome: z.nullable(text),
});

/** Replays a plan away from the page. */
export type Tracer = (plan: Plan, sampling: Sampling) => Promise<Trace>;

export function createTracer(client: JobRunner, entry: string): Tracer {
  return (plan, sampling) =>
    client.run({ name: 'trace', entry, input: { plan, sampling } }, traceSchema);
}

/** A trace, read by sample. */
export class Series {
  readonly length: number;
  readonly hud: Hud;
  readonly outcome: string | null;
  private readonly width: number;
  private readonly samples: Float64Array;

  constructor({ samples, hud, outcome }: Trace, { fields }: Sampling) {
    this.width = COLUMNS_BEFORE_FIELDS + fields.length;
    this.length = Math.floor(samples.length / this.width);
    this.samples = samples;
    this.hud = hud;
    this.outcome = outcome;
  }

  get lastTick(): number {
    return this.tick(this.length - 1);
  }

  tick(sample: number): number {
    return this.samples[sample * this.width];
  }

  timeMs(sample: number): number {
    return this.samples[sample * this.width + 1];
  }

  value(sample: number, field: number): number {
    return this.samples[sample * this.width + COLUMNS_BEFORE_FIELDS + field];
  }
}

/** The run as it really went: each part under the code that played it. */
export async function traceRun(
  tracer: Tracer,
  { replay }: Run,
  sampling: Sampling,
): Promise<Series> {
  const { config, code, start, entries, end } = replay;
  return new Series(
    await tracer({ config, code, start, entries, lastTick: end.tick }, sampling),
    sampling,
  );
}
