// What a share link holds, and version 1 of the way it is written. Links last for ever: add optional
// fields to this format, and give any other change a new version beside it.

import * as z from 'zod/mini';
import type { GameEvent } from '../engine/event-log';
import { MAX_OVERLAY_LENGTH } from '../runtime/sources';
import { drawCall, event, keyInput, list, plainData, pointerInput } from '../sandbox/schemas';
import { LinkError, unwrap, wrap } from './fragment';
import { pack, unpack } from './packing';

/** Over two hours of Lander. */
export const MAX_TICKS = 1_000_000;
const MAX_EVENTS = 200_000;
const MAX_PARTS = 2_000;
const MAX_NAMES = 500;
const BUTTONS = ['up', 'down', 'left', 'right'] as const;

const name = z.string().check(
  z.maxLength(200),
  z.refine((text) => !(text in Object.prototype)),
);
const upTo = (most: number) => z.int().check(z.minimum(0), z.maximum(most));
const amount = z.number().check(z.minimum(-(2 ** 31)), z.maximum(2 ** 31));
const code = z.string().check(z.maxLength(MAX_OVERLAY_LENGTH));

function byName<Value extends z.ZodMiniType>(value: Value) {
  return z.record(name, value).check(z.refine((all) => Object.keys(all).length <= MAX_NAMES));
}

/**
 * Columns, which compress better than pairs. A number is twice a button, plus one for down. Any
 * other event is an object that holds only the fields that differ from the last one of its kind.
 */
const columns = z
  .object({
    gaps: list(upTo(MAX_TICKS), MAX_EVENTS),
    changes: list(
      z.union([
        upTo(2 * BUTTONS.length - 1),
        z.tuple([name, amount]),
        z.strictObject({ p: z.partial(pointerInput) }),
        z.strictObject({ k: z.partial(keyInput) }),
        z.strictObject({ d: z.partial(drawCall) }),
      ]),
      MAX_EVENTS,
    ),
  })
  .check(z.refine(({ gaps, changes }) => gaps.length === changes.length));

type EncodedChange = z.output<typeof columns>['changes'][number];
type Fields = Record<string, unknown>;

const events = z.codec(columns, list(event, MAX_EVENTS), {
  decode({ gaps, changes }) {
    const previous: Record<string, Fields> = {};
    let tick = 0;
    return changes.map((change, index) => {
      tick += gaps[index];
      if (typeof change === 'number')
        return { button: BUTTONS[change >> 1], down: change % 2 === 1, tick };
      if (Array.isArray(change)) return { setting: change[0], value: change[1], tick };
      const [[kind, fields]] = Object.entries(change);
      return (previous[kind] = { ...previous[kind], ...fields, tick }) as unknown as GameEvent;
    });
  },
  encode(all) {
    const previous: Record<string, Fields> = {};
    function encodeEvent(one: GameEvent): EncodedChange {
      if ('button' in one) return 2 * BUTTONS.indexOf(one.button) + Number(one.down);
      if ('setting' in one) return [one.setting, one.value];
      const kind = 'pointer' in one ? 'p' : 'key' in one ? 'k' : 'd';
      const isNew = ([field, value]: [string, unknown]) =>
        field !== 'tick' && JSON.stringify(value) !== JSON.stringify(previous[kind]?.[field]);
      const fields = Object.fromEntries(Object.entries(one).filter(isNew));
      previous[kind] = { ...one };
      return { [kind]: fields } as EncodedChange;
    }
    return {
      gaps: all.map(({ tick }, index) => tick - (all[index - 1]?.tick ?? 0)),
      changes: all.map(encodeEvent),
    };
  },
});

const part = z.object({
  /** By region: the sender's text, or the id of a listing that the site ships. */
  code: byName(z.union([code, z.object({ listing: name })])),
  /** Only where a replay would not get there by itself. */
  start: z.optional(z.object({ state: plainData, timeMs: z.number() })),
  /** Their ticks count from the start of the part. */
  events,
  ticks: upTo(MAX_TICKS),
});

const link = z
  .object({
    /** The file whose default export is the game. */
    entry: name,
    /** By listing. `base` is the hash of the text that was edited. */
    drafts: byName(z.object({ text: code, base: name })),
    variants: list(name, MAX_NAMES),
    origin: z.object({
      seed: z.int32(),
      settings: byName(amount),
      scene: z.optional(name),
      epochMs: z.optional(z.number()),
    }),
    /** Absent from links made before the code's clocks and variables were part of a run. */
    runtime: z.optional(z.int()),
    firstTick: upTo(2 ** 31),
    parts: list(part, MAX_PARTS),
    /** The fingerprint of the state at the end. */
    hash: name,
  })
  .check(
    z.refine(({ parts }) => parts.length > 0),
    z.refine(({ parts }) => parts.reduce((sum, { ticks }) => sum + ticks, 0) <= MAX_TICKS),
  );

export type Link = z.output<typeof link>;
export type LinkPart = Link['parts'][number];

/** Gives the fragment, without its `#`. Throws a `LinkError` for a link that could not be opened. */
export function writeLink(content: Link): string {
  const { data } = z.safeEncode(link, content);
  if (!data) throw new LinkError('too-big');
  return wrap(pack(data));
}

/** Throws a `LinkError`, and nothing else, whatever the text. */
export function readLink(fragment: string): Link {
  const { data } = link.safeParse(unpack(unwrap(fragment)));
  if (!data) throw new LinkError('damaged');
  return data;
}
