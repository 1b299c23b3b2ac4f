// Executes a run's actions on edited code, and draws the result.

import { isSameCode, type GameEvent, type Overlays, type Replay } from '../engine/event-log';
import { paint, type Screen } from '../engine/paint';
import { findFlaw } from '../engine/plain-data';
import { getTiming, Session } from '../engine/session';
import {
  readPaths,
  type Action,
  type ActionOptions,
  type ActionResult,
} from '../engine/session-protocol';
import { collectSounds } from '../engine/sound';
import { checkPalettes, refuseBadColours } from './colours';
import { describeInstance } from './describe-instance';
import { checkHealth, normaliseHud, sampleInstance } from './health';
import { HotSwapper, type SwapOutcome } from './hot-swap';
import type { RuntimeInstance } from './instance';
import type { Runtime } from './runtime';

/** Checking a colour costs more than painting with it, so in play one frame in so many is checked. */
const FRAMES_PER_COLOUR_CHECK = 30;
/** A checkpoint is sent once a new worker would need this long to catch up, plus its own cost. */
const MIN_CHECKPOINT_MS = 50;
const CHECKPOINT_MS_PER_BYTE = 1e-4;
/** A recorded `draw` keeps its fraction in a link, so it gets a round one. */
const FRACTION_STEPS = 256;

export class RuntimeSession {
  readonly session: Session<RuntimeInstance>;
  private readonly swapper: HotSwapper;
  private scenery?: { code: Overlays; value: unknown };
  private sentDefinition = '';
  private frameCount = 0;
  private checkpointedMs = 0;
  private isNew: boolean;

  constructor(
    private readonly runtime: Runtime,
    entry: string,
    replay: Replay,
    private readonly context: CanvasRenderingContext2D,
  ) {
    this.session = new Session(replay, runtime.createFactory(entry, context), runtime.guard.now);
    this.swapper = new HotSwapper(runtime, this.session);
    this.isNew = replay.end.tick === 0;
  }

  /** Returns `null` if a long replay needs another call. If it throws, the log is unchanged. */
  execute(action: Action, options: ActionOptions): ActionResult | null {
    const { session, runtime } = this;
    const isPast = action.type === 'seek' && action.target !== 'end';
    // What a replay prints has been printed before.
    const isReady = this.guardInstance(() =>
      runtime.recorder.runMuted(() => session.prepare(action), !this.isNew),
    );
    if (!isReady) return null;
    this.isNew = false;
    runtime.activeSources = session.instance.modules.sources;

    const swap = action.type === 'swap' ? this.swapper.swap(action.code) : {};
    if (swap.isUnpatchable) return { ...this.createEmptyResult(), isUnpatchable: true };
    return this.guardInstance(() =>
      runtime.recorder.runMuted(() => this.finish(action, options, swap, isPast), isPast),
    );
  }

  private guardInstance<Value>(work: () => Value): Value {
    try {
      return work();
    } catch (error) {
      this.session.invalidate();
      throw error;
    }
  }

  private createEmptyResult(): ActionResult {
    const { end: timing, entries } = this.session.replay;
    const retainedCount = entries.length;
    return { timing, retainedCount, events: [], hud: {}, outcome: null, observed: {}, sounds: [] };
  }

  private finish(
    action: Action,
    options: ActionOptions,
    swap: SwapOutcome,
    isPast: boolean,
  ): ActionResult {
    const { session, context } = this;
    if (action.type === 'seek' && action.code) this.swapper.previewWith(action.code);
    const { instance } = session;
    const { game, moment } = instance;
    if (action.type === 'swap') checkPalettes(context, game.colours, instance.modules.sources);

    const { value: report, sounds } = collectSounds(() => {
      const events = session.execute(action);
      const { hash } = checkHealth(instance);
      const hud = normaliseHud(instance, game.hud(moment.state));
      const isChecked =
        action.type !== 'advance' || this.frameCount++ % FRAMES_PER_COLOUR_CHECK === 0;
      const drawCall = options.screen && this.draw(options.screen, hash, isChecked);
      if (drawCall && isPast) session.invalidate();
      else if (drawCall) events.push(drawCall);
      return { events, hud, outcome: game.outcome(moment.state) };
    });

    const result: ActionResult = {
      ...this.createEmptyResult(),
      ...report,
      timing: getTiming(moment),
      sounds: action.type === 'advance' ? sounds : [],
      observed: this.observe(options.observedPaths),
      startChanged: swap.startChanged,
    };
    const definition = JSON.stringify(describeInstance(instance));
    if (!isPast) {
      const swaps = swap.isPatched ? [{ tick: moment.tick, overlays: instance.code }] : [];
      result.retainedCount = session.commit([...swaps, ...report.events]);
      result.checkpoint = this.takeCheckpoint();
    }
    if (definition !== this.sentDefinition) result.definition = JSON.parse(definition);
    this.sentDefinition = definition;
    return result;
  }

  /** Returns the call as an event if it changed the heap, whose hash was `hashBefore`. */
  private draw(screen: Screen, hashBefore: number, checksColours: boolean): GameEvent | undefined {
    const { context } = this;
    const { instance } = this.session;
    const { game, code, moment } = instance;
    if (!this.scenery || !isSameCode(code, this.scenery.code)) {
      this.scenery = { code, value: game.createScenery?.() };
    }
    const fraction = Math.round(moment.fraction * FRACTION_STEPS) / FRACTION_STEPS;
    const { value } = this.scenery;
    const drawPicture = () => paint(context, screen, game, { ...moment, fraction }, value);
    if (checksColours) refuseBadColours(context, drawPicture);
    else drawPicture();

    if (sampleInstance(instance).hash === hashBefore) return undefined;
    checkHealth(instance);
    return { tick: moment.tick, screen, fraction, sinceEndMs: Math.round(moment.sinceEndMs) };
  }

  private observe(paths?: string[]): ActionResult['observed'] {
    const { instance } = this.session;
    const values = instance.runTask(() => readPaths(instance.moment.state, paths));
    return Object.fromEntries(Object.entries(values).filter(([, value]) => !findFlaw(value)));
  }

  private takeCheckpoint(): ActionResult['checkpoint'] {
    const { session } = this;
    const snapshot = session.snapshots.all.at(-1);
    const thresholdMs =
      MIN_CHECKPOINT_MS + CHECKPOINT_MS_PER_BYTE * (snapshot?.heap.byteCount ?? 0);
    if (session.executionMs - this.checkpointedMs < thresholdMs) return session.takeLogCheckpoint();
    this.checkpointedMs = session.executionMs;
    return snapshot;
  }
}
