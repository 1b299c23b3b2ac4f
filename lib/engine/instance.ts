import { spendTime } from './clock';
import { applyChange, createTiming, type LogEntry, type Overlays } from './event-log';
import type { RunConfig, Snapshot } from './event-log';
import type { Game } from './game';
import { decodeHeap, encodeHeap, type HeapImage } from './heap';
import { createMoment, type Moment, type Program } from './simulation';

/** One evaluation of a game's code, with the state that it has reached. */
export interface Instance extends Program {
  readonly code: Overlays;
  readonly moment: Moment;
  captureHeap(): HeapImage;
  estimateCaptureMs?(): number;
  applyEntry(entry: LogEntry): void;
}

/** Starts at tick 0 of `config`, or from `snapshot`. */
export type CreateInstance<Created extends Instance = Instance> = (
  config: RunConfig,
  code: Overlays,
  snapshot?: Snapshot,
) => Created;

/** Shipped code keeps nothing outside its state, so its instances can share one evaluation. */
export function createShippedInstance(
  game: Game,
  config: RunConfig,
  snapshot?: Snapshot,
): Instance {
  const moment = snapshot
    ? {
        ...createTiming(snapshot.tick, snapshot.timeMs),
        ...(decodeHeap(snapshot.heap) as { state: object }),
      }
    : createMoment(game, config);
  return {
    game,
    spendTime,
    code: {},
    moment,
    captureHeap: () => encodeHeap({ state: moment.state }),
    applyEntry(entry) {
      if (!('overlays' in entry || 'state' in entry)) applyChange(game, moment.state, entry);
    },
  };
}
