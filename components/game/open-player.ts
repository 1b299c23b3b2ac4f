import type { Game } from '@/lib/engine/game';
import { paint } from '@/lib/engine/paint';
import { Player } from '@/lib/engine/player';
import { stopAll } from '@/lib/listen';
import { followAttention } from './attention';
import { listenToGamepads } from './input/gamepad';
import { listenToKeyboard } from './input/keyboard';
import { listenToKeyboardPointer } from './input/keyboard-pointer';
import { listenToPointers } from './input/pointer';
import { openSound } from './open-sound';
import { listenToSwipes } from './input/swipe';
import { measureScreen, watchScreen } from './watch-screen';
import type { OpenPlayer } from './use-game';

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/** Connects a game to its stage: the canvas, every kind of input, and the reader's attention. */
export function openPlayer(
  game: Game,
  stage: HTMLElement,
  canvas: HTMLCanvasElement,
  onDisplay: Parameters<OpenPlayer>[0],
  groundwork?: Game['draw'][],
): ReturnType<OpenPlayer> {
  const context = canvas.getContext('2d')!;
  const screen = measureScreen(canvas);
  const sound = openSound();
  const player = new Player(game, screen, {
    context,
    onDisplay,
    onSounds: sound.play,
    // Written straight to the element, since a tick is no reason for React to render.
    onTick: (tick) => stage.setAttribute('data-tick', String(tick)),
    prepare:
      groundwork &&
      (async ({ moment, scenery }) => {
        for (const draw of groundwork) {
          await nextTask();
          paint(context, screen, { ...game, draw }, moment, scenery);
        }
        await nextTask();
      }),
  });

  const close = stopAll(
    watchScreen(canvas, (screen) => void player.resize(screen)),
    followAttention(stage, canvas, player),
    listenToKeyboardPointer(stage, canvas, player),
    listenToKeyboard(stage, player),
    listenToPointers(canvas, player),
    listenToSwipes(canvas, player),
    listenToGamepads(stage, player),
    sound.follow(player),
    () => player.close(),
  );
  return { player, close };
}
