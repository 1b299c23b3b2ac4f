// The sound commands that the page accepts from a worker.

import * as z from 'zod/mini';
import { AUTOMATION_KINDS, SOUND_LIMITS as LIMITS, WAVES } from '../engine/sound';

const createRange = (min: number, max: number) => z.number().check(z.minimum(min), z.maximum(max));

/** Checks the length first, so that the items of an oversized array are never parsed. */
function createList<Item extends z.ZodMiniType>(item: Item, maxLength: number) {
  return z.pipe(
    z.custom<z.input<Item>[]>((value) => Array.isArray(value) && value.length <= maxLength),
    z.array(item),
  );
}

const id = z.int().check(z.minimum(0));
const seconds = createRange(0, LIMITS.seconds);

const createAutomation = (limit: number) =>
  createList(
    z.object({
      kind: z.enum(AUTOMATION_KINDS),
      value: createRange(-limit, limit),
      time: seconds,
      timeConstant: z.optional(seconds),
    }),
    LIMITS.eventCount,
  );

const source = {
  id: z.optional(id),
  delay: seconds,
  duration: seconds,
  gains: createList(createAutomation(LIMITS.gain), LIMITS.gainCount),
};
const playback = {
  id,
  volume: createRange(0, 1),
  rate: createRange(0, LIMITS.rate),
  loop: z.boolean(),
};

export const soundCommandsSchema = createList(
  z.discriminatedUnion('type', [
    z.object({
      type: z.literal('tone'),
      ...source,
      wave: z.enum(WAVES),
      frequency: createAutomation(LIMITS.frequency),
      detune: createAutomation(LIMITS.detune),
    }),
    z.object({
      type: z.literal('buffer'),
      ...source,
      samples: z.custom<Float32Array>(
        (value) =>
          value instanceof Float32Array &&
          value.length > 0 &&
          value.length <= LIMITS.sampleCount &&
          value.every((sample) => Math.abs(sample) <= LIMITS.gain),
      ),
      sampleRate: createRange(LIMITS.minSampleRate, LIMITS.maxSampleRate),
      rate: createAutomation(LIMITS.rate),
      loop: z.boolean(),
      offset: seconds,
    }),
    z.object({
      type: z.literal('sample'),
      ...playback,
      url: z.string().check(z.maxLength(LIMITS.urlLength), z.startsWith('data:')),
      offset: seconds,
    }),
    z.object({ type: z.literal('adjust'), ...playback }),
    z.object({ type: z.literal('stop'), id }),
  ]),
  LIMITS.commandCount,
);
