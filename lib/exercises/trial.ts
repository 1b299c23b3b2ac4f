import type { Change, GameEvent, RunConfig, Snapshot } from '../engine/event-log';
import type { Button, Hud, KeyInput, PointerInput, Settings } from '../engine/game';
import { cloneHeap } from '../engine/heap';
import type { Instance } from '../engine/instance';
import { stepMoment } from '../engine/simulation';

/** An exercise's scenarios, by name, in the order that they are played. */
export type Check<State extends object = object> = Record<string, (trial: Trial<State>) => void>;

/** Behaviour that the exercise did not ask for. Its words are under `failures.<name>`. */
export class Failure {
  constructor(
    readonly name: string,
    readonly values: Record<string, number | string>,
  ) {}
}

interface Comparison {
  actual: number;
  expected: number;
  within: number;
}

/** One game of a trial, up to its last whole tick. */
export interface Take {
  config: RunConfig;
  /** The state that the scenario arranged, if it did. */
  start?: Snapshot;
  events: GameEvent[];
  lastTick: number;
}

/** Plays the reader's game for a scenario, and records it so that the timeline can show it. */
export class Trial<State extends object = object> {
  take: Take | null = null;
  private instance!: Instance;

  constructor(
    /** Each game has an instance of its own. */
    private readonly createInstance: (config: RunConfig) => Instance,
    /** Throws if the game has a new `NaN` or has grown too large. */
    private readonly checkInstance: (instance: Instance) => void,
  ) {}

  /**
   * Begins a new game, and gives its state, which each step changes in place. Only `arrange` may
   * write to it: the timeline would not know of any later change.
   */
  start(from: Partial<RunConfig> = {}, arrange?: (state: State) => void): State {
    this.take = null;
    const config = { seed: 1, settings: {}, ...from };
    const instance = (this.instance = this.createInstance(config));
    const state = instance.moment.state as State;
    arrange?.(state);
    this.checkInstance(instance);
    const heap = arrange && instance.captureHeap();
    const start = heap && { tick: 0, timeMs: 0, entryCount: 0, code: instance.code, heap };
    this.take = { config, start, events: [], lastTick: 0 };
    return state;
  }

  press(button: Button): void {
    this.apply({ button, down: true });
  }

  release(button: Button): void {
    this.apply({ button, down: false });
  }

  /** A pointer event at `x` and `y`, from 0 to 1. By default, the mouse moves with no button down. */
  point(input: Partial<PointerInput> & Pick<PointerInput, 'x' | 'y'>): void {
    const buttons = Number(input.pointer === 'down');
    const defaults = { id: 0, buttons, changedButton: 0, deltaY: 0, width: 400, height: 400 };
    this.apply({ pointer: 'move', ...defaults, ...input });
  }

  key(input: Omit<KeyInput, 'repeat'>): void {
    this.apply({ ...input, repeat: false });
  }

  set(settings: Settings): void {
    for (const [setting, value] of Object.entries(settings)) this.apply({ setting, value });
  }

  /** Plays `ticks` ticks, or fewer if the game ends. */
  step(ticks = 1, { autopilot = false } = {}): void {
    const { game, moment } = this.instance;
    for (let left = ticks; left > 0 && game.outcome(moment.state) === null; left--) {
      // It gets a copy, so that it can win only by its buttons.
      if (autopilot) for (const input of game.autopilot(cloneHeap(moment.state))) this.apply(input);
      stepMoment(game, moment);
      this.checkInstance(this.instance);
      this.take!.lastTick += 1;
    }
  }

  hud(): Hud {
    return this.instance.game.hud(this.instance.moment.state);
  }

  /** Ends the check at this tick. `values` are the arguments of the failure's words. */
  fail(name: string, values: Failure['values'] = {}): never {
    throw new Failure(name, values);
  }

  /** Fails unless the two are close. The failure's words get `actual` and `expected` too. */
  compare(
    name: string,
    { actual, expected, within }: Comparison,
    values: Failure['values'] = {},
  ): void {
    if (!(Math.abs(actual - expected) <= within)) this.fail(name, { ...values, actual, expected });
  }

  private apply(change: Change): void {
    const event = { ...change, tick: this.take!.lastTick };
    this.instance.applyEntry(event);
    this.take!.events.push(event);
  }
}
