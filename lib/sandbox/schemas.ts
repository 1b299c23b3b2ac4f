// What the page accepts from a worker.

import * as z from 'zod/mini';
import type { Snapshot } from '../engine/event-log';
import { findFlaw, isPlainObject } from '../engine/plain-data';
import { MAX_LINES_PER_JOB, MAX_TEXT_LENGTH } from '../runtime/console';
import { PROBLEM_KINDS } from '../runtime/problem';
import type { PixelBuffer } from './protocol';
import { soundCommandsSchema } from './sound-schema';

const MAX_EVENTS_PER_JOB = 10_000;
const MAX_NAMES = 500;
/** A recorded `draw` resizes the canvas, so its size is bounded. */
const MAX_SCREEN_PIXELS = 16_384;

const between = (min: number, max: number) => z.number().check(z.minimum(min), z.maximum(max));

export const anyOutput = z.unknown();
export const anyNumber = z.custom<number>((value) => typeof value === 'number');
export const text = z.string().check(z.maxLength(MAX_TEXT_LENGTH));
export const count = z.int().check(z.minimum(0));
export const plainData = z.custom<object>((value) => isPlainObject(value) && !findFlaw(value));
export const picture = z
  .object({
    pixels: z.custom<PixelBuffer['pixels']>((value) => value instanceof Uint8ClampedArray),
    width: count,
  })
  .check(z.refine(({ pixels, width }) => pixels.length > 0 && pixels.length % (4 * width) === 0));

export function list<Item extends z.ZodMiniType>(item: Item, most: number) {
  const short = z.custom<z.input<Item>[]>((value) => Array.isArray(value) && value.length <= most);
  return z.pipe(short, z.array(item));
}

function createRecordSchema<Value extends z.ZodMiniType>(value: Value) {
  return z.record(text, value).check(z.refine((all) => Object.keys(all).length <= MAX_NAMES));
}

export const logs = z.object({ lines: list(text, MAX_LINES_PER_JOB), dropped: count });

export const problem = z.object({
  kind: z.enum(PROBLEM_KINDS),
  subject: z.optional(text),
  region: z.optional(text),
  line: z.optional(count),
  column: z.optional(count),
  worksAfresh: z.optional(z.boolean()),
});

export const reply = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ready') }),
  z.object({ type: z.literal('alive') }),
  z.object({ type: z.literal('done'), output: z.unknown(), logs }),
  z.object({ type: z.literal('failed'), problem, logs }),
]);

const button = z.enum(['up', 'down', 'left', 'right']);
const length = between(0, MAX_SCREEN_PIXELS);

export const pointerInput = z.object({
  pointer: z.enum(['down', 'move', 'up', 'wheel']),
  ...{ id: count, x: z.number(), y: z.number(), buttons: count, changedButton: z.int() },
  ...{ deltaY: z.number(), width: length, height: length },
});

export const keyInput = z.object({ key: text, code: text, down: z.boolean(), repeat: z.boolean() });

export const drawCall = z.object({
  screen: z.object({
    ...{ width: length, height: length, pixelRatio: between(0, 16) },
    theme: z.enum(['light', 'dark']),
    reducedMotion: z.boolean(),
  }),
  fraction: z.number(),
  sinceEndMs: z.number(),
});

export const event = z.union([
  z.object({ tick: count, button, down: z.boolean() }),
  z.object({ tick: count, setting: text, value: z.number() }),
  z.extend(pointerInput, { tick: count }),
  z.extend(keyInput, { tick: count }),
  z.extend(drawCall, { tick: count }),
]);

export const hud = createRecordSchema(z.union([anyNumber, text, z.boolean()]));

/** The page never reads a heap. It only hands it back to a worker. */
export const snapshot = z.object({
  tick: count,
  timeMs: z.number(),
  entryCount: count,
  code: createRecordSchema(z.string()),
  heap: z.custom<Snapshot['heap']>(isPlainObject),
});

const unit = z.optional(text);

const definition = z.object({
  controls: z.object({ buttons: list(button, 8), hold: z.boolean(), keys: list(text, MAX_NAMES) }),
  readouts: createRecordSchema(
    z.object({
      digits: z.int().check(z.minimum(0), z.maximum(20)),
      unit,
      scale: z.optional(z.number()),
      aside: z.optional(z.boolean()),
    }),
  ),
  settings: createRecordSchema(
    z.object({ initial: z.number(), min: z.number(), max: z.number(), step: z.number(), unit }),
  ),
  finaleMs: z.number(),
  ...{ usesPointer: z.boolean(), usesWheel: z.boolean(), usesKeys: z.boolean() },
});

const actionResult = z.object({
  timing: z.object({
    tick: count,
    ...{ timeMs: z.number(), reserveMs: z.number(), fraction: z.number(), sinceEndMs: z.number() },
  }),
  retainedCount: count,
  events: list(event, MAX_EVENTS_PER_JOB),
  hud,
  outcome: z.nullable(text),
  observed: createRecordSchema(z.custom<unknown>((value) => !findFlaw(value))),
  sounds: soundCommandsSchema,
  definition: z.optional(definition),
  checkpoint: z.optional(snapshot),
  startChanged: z.optional(z.boolean()),
  isUnpatchable: z.optional(z.boolean()),
  picture: z.optional(picture),
});

export const executionOutput = z.union([actionResult, z.enum(['unknown-session', 'unfinished'])]);
