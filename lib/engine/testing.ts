// What the games' unit tests share.

import { spendTime } from './clock';
import type { GameEvent, Overlays, RunConfig } from './event-log';
import type { Game, Hud, KeyInput, PointerInput } from './game';
import type { Screen } from './paint';
import { Player } from './player';
import { advanceMoment, createMoment, type AdvanceOptions, type Moment } from './simulation';

export const TEST_SCREEN: Screen = {
  width: 90,
  height: 90,
  pixelRatio: 1,
  theme: 'light',
  reducedMotion: false,
};

/** An event of the main pointer on `TEST_SCREEN`. Only `down` holds a button, unless `fields` says so. */
export function createPointerInput(
  pointer: PointerInput['pointer'],
  fields: Partial<PointerInput> = {},
): PointerInput {
  const { width, height } = TEST_SCREEN;
  const buttons = pointer === 'down' ? 1 : 0;
  const changedButton = pointer === 'down' || pointer === 'up' ? 0 : -1;
  return {
    pointer,
    id: 0,
    x: 0.5,
    y: 0.5,
    buttons,
    changedButton,
    deltaY: 0,
    width,
    height,
    ...fields,
  };
}

export function createKeyInput(letter: string, down: boolean): KeyInput {
  return { key: letter, code: `Key${letter.toUpperCase()}`, down, repeat: false };
}

export function startGame(game: Game, config: Partial<RunConfig> = {}): Moment {
  return createMoment(game, { seed: 1, settings: {}, ...config });
}

/** Plays one tick by default. The state changes in place. */
export function advanceGame(
  game: Game,
  start: Moment,
  { changes = [], time = 'step', autopilot = false }: Partial<AdvanceOptions> = {},
): { moment: Moment; events: GameEvent[]; hud: Hud; outcome: string | null } {
  const moment = { ...start };
  const events = advanceMoment({ game, spendTime }, moment, { changes, time, autopilot });
  return { moment, events, hud: game.hud(moment.state), outcome: game.outcome(moment.state) };
}

/** A player with a fixed seed, that draws nothing. */
export function testPlayer(game: Game, seed = 1): Player {
  const context = {
    canvas: {},
    reset() {},
    scale() {},
    translate() {},
  } as unknown as CanvasRenderingContext2D;
  const output = { context, onDisplay() {}, onTick() {} };
  return new Player({ ...game, draw() {} }, TEST_SCREEN, output, () => seed);
}

/** Resolves once the player has carried out every command so far. */
export function settled(player: Player): Promise<void> {
  return player.setSpeed(player.display.speed);
}

/** Resolves once `tick`, limited to the ticks of the run, is on show. */
export function seekTo(player: Player, tick: number): Promise<void> {
  player.seek(tick);
  return settled(player);
}

export function swapTo(player: Player, code: Overlays): Promise<void> {
  return player.swap((applyCode) => applyCode(code));
}

/** Gives the player frames of 100 ms. */
export async function playFor(player: Player, seconds: number): Promise<void> {
  await player.play();
  for (let frame = 0; frame <= seconds * 10; frame++) {
    player.frame(frame * 100);
    await settled(player);
  }
  await player.pause();
}
