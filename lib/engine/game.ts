export type Button = 'up' | 'down' | 'left' | 'right';
export type Theme = 'light' | 'dark';

/** A button going down or coming back up. */
export interface Input {
  button: Button;
  down: boolean;
}

/** A mouse, pen or finger. Each finger has its own `id`. */
export interface PointerInput {
  pointer: 'down' | 'move' | 'up' | 'wheel';
  id: number;
  /** From 0 to 1 across and down the canvas, and beyond that while a drag leaves it. */
  x: number;
  y: number;
  /** The buttons that are down after this event, as in `PointerEvent.buttons`. */
  buttons: number;
  /** The button that went down or up: 0 is the main one. */
  changedButton: number;
  /** For `wheel`, the scrolled distance in CSS pixels. */
  deltaY: number;
  /** The canvas's size in CSS pixels. */
  width: number;
  height: number;
}

/** Any key going down or coming back up, with the `key` and `code` of its `KeyboardEvent`. */
export interface KeyInput {
  key: string;
  code: string;
  down: boolean;
  repeat: boolean;
}

/** The current value of each setting. A game with settings keeps them in `state.settings`. */
export type Settings = Record<string, number>;

export interface SettingRange {
  initial: number;
  min: number;
  max: number;
  step: number;
  unit?: string;
}

/** What a game tells the page about its state. The page turns it into translated text. */
export type Hud = Record<string, number | string | boolean>;

/** How a HUD value is displayed. */
export interface Readout {
  digits: number;
  unit?: string;
  /** Turns the SI value into `unit`, as from radians to degrees. */
  scale?: number;
  /** Kept up to date for the lesson to show, but neither in the HUD nor read aloud. */
  aside?: boolean;
}

/** All that `draw` knows besides the state. Sizes are in CSS pixels. */
export interface View<Colours, Scenery = unknown> {
  width: number;
  height: number;
  colours: Colours;
  /** How much of the time between the last tick and the next has passed, from 0 to 1. */
  fraction: number;
  reducedMotion: boolean;
  /** Show the whole world, with no zoom, because whole paths are drawn over it. */
  overview: boolean;
  /** Time since the game ended, up to its `finaleMs`. */
  sinceEndMs: number;
  /** What `createScenery` made for this canvas. */
  scenery: Scenery;
}

export interface Point {
  x: number;
  y: number;
}

/** What it takes to draw another run over this one. */
export interface Ghost<State, Colours> {
  /** Where the player is in the overview, from 0 to 1 across and down. */
  position(state: State): Point;
  /** Draw only this many ticks of each path, either side of where they part. */
  trailTicks?: number;
  /** Draws the player alone, as in the overview. */
  draw(context: CanvasRenderingContext2D, state: State, view: View<Colours>): void;
}

/** What it takes for a game to have a leaderboard. */
export interface Ranking<State> {
  /** Goes up whenever the same seed and inputs could give another result. */
  version: number;
  /** The score of a game that has ended, or `null` if that ending is not ranked. Higher is better. */
  score(state: State): number | null;
  readout: Readout;
  /** Changes when the player's inputs have an effect, and only then. Copies are told by it. */
  effect(state: State): string;
  /** The seed that all runs begun at this time share. Without it, each run has its own. */
  sharedSeed?(nowMs: number): number;
}

/**
 * The contract that every game follows. The same seed and the same inputs give the same run
 * wherever it is replayed.
 */
export interface Game<State extends object = object, Colours = unknown, Scenery = unknown> {
  controls: {
    buttons: Button[];
    /** With `hold`, a button acts for as long as it is down; otherwise only presses are sent. */
    hold: boolean;
    /** The `code` or `key` of each stage shortcut that `handleKey` takes over, such as `Space`. */
    keys?: string[];
    /** Sends the wheel to `handlePointer`, so that it does not scroll the page. */
    wheel?: boolean;
  };
  settings: Record<string, SettingRange>;
  /** The HUD values that are on display during play. */
  readouts: Record<string, Readout>;
  colours: Record<Theme, Colours>;
  /** Situations that a lesson can set up. Each rearranges a fresh state. */
  scenes: Record<string, { setUp(state: State): void }['setUp']>;
  /** How long the picture goes on moving once the game has ended. */
  finaleMs?: number;
  ghost?: Ghost<State, Colours>;
  ranking?: Ranking<State>;

  init(seed: number, settings: Settings): State;
  input(state: State, input: Input): void;
  handlePointer?(state: State, input: PointerInput): void;
  handleKey?(state: State, input: KeyInput): void;
  /** Advances the state in place by one tick. Reads no clock, no DOM and no `Math.random`. */
  step(state: State): void;
  tickMs(state: State): number;
  /** One step of any length, if the rules allow it. Only the refresh-rate lab calls it. */
  stepBy?(state: State, ms: number): void;
  /** How the game ended, or `null` while it goes on. */
  outcome(state: State): string | null;
  /** Changes no state. */
  draw(context: CanvasRenderingContext2D, state: State, view: View<Colours, Scenery>): void;
  /**
   * Makes what `draw` keeps from one frame to the next, such as cached pictures. It never affects
   * the rules, is in no snapshot or message, and is made anew when the code changes.
   */
  createScenery?(): Scenery;
  hud(state: State): Hud;
  /** The inputs that a good player would give before the next tick. Changes no state. */
  autopilot(state: State): Input[];
}

/** Makes a game from `init`, `step` and `draw`, with a default for every other member. */
export function defineGame<State extends object, Colours = unknown, Scenery = unknown>(
  game: Partial<Game<State, Colours, Scenery>> &
    Pick<Game<State, Colours, Scenery>, 'init' | 'step' | 'draw'>,
): Game<State, Colours, Scenery> {
  return {
    controls: { buttons: game.input ? ['up', 'left', 'down', 'right'] : [], hold: true },
    settings: {},
    readouts: {},
    colours: {} as Record<Theme, Colours>,
    scenes: {},
    input() {},
    tickMs: () => 1000 / 60,
    outcome: () => null,
    hud: () => ({}),
    autopilot: () => [],
    ...game,
  };
}

export function initialSettings(game: Game): Settings {
  const ranges = Object.entries(game.settings);
  return Object.fromEntries(ranges.map(([name, range]) => [name, range.initial]));
}
