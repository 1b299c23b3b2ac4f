import type { Project } from '../editing/listing';
import { createReplay, createTiming, isSameCode } from '../engine/event-log';
import type { LogEntry, Overlays, Replay } from '../engine/event-log';
import type { Game } from '../engine/game';
import type { Player } from '../engine/player';
import type { Link, LinkPart } from './link';
import { createStateSnapshot, summariseReplay } from './summarise-replay';

/**
 * Puts the link's run on the stage, and says whether it reached the very state that was shared. The
 * player must already be on the link's drafts. The run is executed in the sandbox even with no
 * edits, because a link's state is no more trusted than its code.
 */
export async function replayLink(
  link: Link,
  project: Project,
  player: Player,
  signal?: AbortSignal,
): Promise<boolean> {
  const replay = decodeReplay(link, project, player.game);
  const shared = { ...replay, entries: [...replay.entries] };
  await player.load(replay, { signal });
  shared.snapshots = replay.snapshots.filter(
    ({ entryCount }) => entryCount <= shared.entries.length,
  );
  return (await summariseReplay(player, shared, signal)).hash === link.hash;
}

function decodeReplay(link: Link, project: Project, game: Game): Replay {
  const { scene = '' } = link.origin;
  const config = { ...link.origin, scene: Object.hasOwn(game.scenes, scene) ? scene : undefined };
  const [first] = link.parts;
  const firstCode = overlaysOf(first.code, project);
  const entries: LogEntry[] = [];
  let [tick, code] = [link.firstTick, firstCode];

  for (const part of link.parts) {
    const overlays = overlaysOf(part.code, project);
    if (!isSameCode(overlays, code)) entries.push({ tick, overlays: (code = overlays) });
    if (part.start && part !== first) entries.push({ tick, ...part.start });
    for (const event of part.events)
      entries.push({ ...event, tick: tick + Math.min(event.tick, part.ticks) });
    tick += part.ticks;
  }
  const start =
    first.start &&
    createStateSnapshot(first.start.state, { ...first.start, tick: link.firstTick }, firstCode);
  return createReplay(config, firstCode, { start, entries, end: createTiming(tick) });
}

function overlaysOf(code: LinkPart['code'], { listings, regions }: Project): Overlays {
  const overlays: Overlays = {};
  for (const [region, text] of Object.entries(code)) {
    if (!regions[region]) continue;
    if (typeof text === 'string') overlays[region] = text;
    else if (listings[text.listing]?.region === region) {
      overlays[region] = listings[text.listing].text;
    }
  }
  return overlays;
}
