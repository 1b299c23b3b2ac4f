// From what is on a stage to a link.

import type { Edits } from '../editing/edits';
import type { Workbench } from '../editing/workbench';
import {
  createReplay,
  createTiming,
  type GameEvent,
  type Overlays,
  type Replay,
} from '../engine/event-log';
import type { Player } from '../engine/player';
import { LinkError } from './fragment';
import { writeLink, type Link, type LinkPart } from './link';
import { createStateSnapshot, summariseReplay } from './summarise-replay';

/** Links made under this runtime say so. */
const RUNTIME_VERSION = 2;

/** The whole run so far, the moment on show without its past, or a game not yet begun. */
export type Extent = 'run' | 'moment' | 'start';

export interface Capture {
  /** Without its `#`. */
  fragment: string;
  extent: Extent;
  tick: number;
  /** How many edited listings it holds. */
  listings: number;
}

/** The fragment of the moment on the lesson's stage, which this pauses. Rejects if none would fit. */
export async function presentFragment(
  workbench: Workbench,
  extent: Extent = 'run',
): Promise<string> {
  const entry = workbench.pinned.value;
  const player = await workbench.pin(entry);
  return (await capture(workbench.edits, player!, entry, extent)).fragment;
}

/** Pauses the game. A run that is too long for a link leaves only its last moment. */
export async function capture(
  edits: Edits,
  player: Player,
  entry: string,
  extent: Extent,
): Promise<Capture> {
  await player.pause();
  try {
    const replay = await REPLAYS[extent](player);
    const drafts = draftsInPlay(edits);
    const fragment = writeLink({
      entry,
      drafts,
      variants: edits.value.variants,
      origin: replay.config,
      runtime: RUNTIME_VERSION,
      firstTick: replay.start?.tick ?? 0,
      parts: await listParts(edits, player, replay),
      hash: (await summariseReplay(player, replay)).hash,
    });
    return { fragment, extent, tick: replay.end.tick, listings: Object.keys(drafts).length };
  } catch (error) {
    if (extent !== 'run') throw error;
    return capture(edits, player, entry, 'moment');
  }
}

/** The run up to the tick on show. A tick in the past is shown as it was before its events. */
function cutReplay({ run }: Player): Replay {
  const { replay, shown, rewound } = run;
  const entries = replay.entries.filter(({ tick }) => !rewound || tick < shown.tick);
  const snapshots = replay.snapshots.filter(({ tick }) => tick < shown.tick);
  return { ...replay, entries, snapshots, end: createTiming(shown.tick, shown.timeMs) };
}

const getPresentConfig = ({ run, display }: Player) => ({
  ...run.config,
  settings: display.settings,
});

const REPLAYS: Record<Extent, (player: Player) => Promise<Replay> | Replay> = {
  start: (player) => createReplay(getPresentConfig(player), player.run.code),
  run: cutReplay,
  async moment(player) {
    const { code } = player.run;
    const replay = cutReplay(player);
    const start = createStateSnapshot(await readPlainState(player, replay), replay.end, code);
    return createReplay(getPresentConfig(player), code, { start, end: replay.end });
  },
};

/** Throws if a game cannot go on from its state as JSON, since that is all that a link can hold. */
async function readPlainState(player: Player, replay: Replay): Promise<object> {
  const { plainState } = await summariseReplay(player, replay);
  if (!plainState) throw new LinkError('too-big');
  return plainState;
}

/** One part for each version of the code, and for each state that an earlier link supplied. */
async function listParts(edits: Edits, player: Player, replay: Replay): Promise<LinkPart[]> {
  const { start, end } = replay;
  const parts: LinkPart[] = [];
  let [code, firstTick] = [replay.code, start?.tick ?? 0];
  const addPart = (tick: number, partStart?: LinkPart['start']) => {
    if (parts.length > 0) parts.at(-1)!.ticks = tick - firstTick;
    parts.push({
      code: encodeCode(edits, code),
      start: partStart,
      events: [],
      ticks: end.tick - tick,
    });
    firstTick = tick;
  };

  const opening = start && { ...replay, entries: [], snapshots: [], end: createTiming(start.tick) };
  addPart(
    firstTick,
    opening && { state: await readPlainState(player, opening), timeMs: start.timeMs },
  );
  for (const entry of replay.entries) {
    if ('overlays' in entry) {
      code = entry.overlays;
      addPart(entry.tick);
    } else if ('state' in entry) addPart(entry.tick, { state: entry.state, timeMs: entry.timeMs });
    else parts.at(-1)!.events.push({ ...entry, tick: entry.tick - firstTick } satisfies GameEvent);
  }
  return parts;
}

/** Those that the reader wants the game to run, with or without errors. */
function draftsInPlay(edits: Edits): Link['drafts'] {
  const drafts: Link['drafts'] = {};
  for (const [region, text] of Object.entries(edits.overlays())) {
    const id = edits.listingIn(region);
    const { text: shipped, hash: base } = edits.project.listings[id];
    if (text !== shipped) drafts[id] = { text, base };
  }
  return drafts;
}

function encodeCode({ project }: Edits, overlays: Overlays): LinkPart['code'] {
  const code: LinkPart['code'] = {};
  for (const [region, text] of Object.entries(overlays)) {
    const [listing] =
      Object.entries(project.listings).find(
        ([, shipped]) => shipped.region === region && shipped.text === text,
      ) ?? [];
    code[region] = listing ? { listing } : text;
  }
  return code;
}
