import type { Button } from '@/lib/engine/game';
import type { Player } from '@/lib/engine/player';
import { listen, type Stop } from '@/lib/listen';

/** By position, so that the WASD cluster is the same four keys on AZERTY. */
export const BUTTONS: Record<string, Button | undefined> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  KeyW: 'up',
  KeyS: 'down',
  KeyA: 'left',
  KeyD: 'right',
};

const FIELDS = 'input, textarea, select, [contenteditable], [role="slider"], [role="tab"]';

/** Starts a game that is ready, takes over one that is rewound, and otherwise plays its scene anew. */
function startOrRestart(player: Player): Promise<void> {
  const { status, rewound } = player.display;
  if (rewound) return player.takeOver();
  if (status === 'ready') return player.play();
  return player.restart({ play: true, scene: player.run.config.scene });
}

/** Pauses or resumes, or starts a new game after the end. */
export function playOrPause(player: Player): Promise<void> {
  const underWay = player.display.status === 'running' || player.display.status === 'paused';
  return underWay ? player.togglePause() : startOrRestart(player);
}

/** By letter, so that P is the key marked P. A script without Latin letters goes by position. */
function commandKey({ key, code }: KeyboardEvent): string {
  return (/^\p{ASCII}+$/u.test(key) ? key : code.replace('Key', '')).toLowerCase();
}

/** Escape and Tab always leave the game, and the function keys are the browser's. */
function isGameKey(player: Player, { key, code }: KeyboardEvent, isShortcut: boolean): boolean {
  const { usesKeys, controls } = player.definition;
  if (!usesKeys || /^(Escape|Tab|F\d+)$/.test(key)) return false;
  if (!isShortcut) return true;
  // Once the game has ended, the shortcuts come back, so that Enter starts another.
  const isClaimed = [code, key, `Key${key.toUpperCase()}`].some((name) =>
    controls.keys?.includes(name),
  );
  return isClaimed && player.display.status !== 'over';
}

function sendKey(player: Player, { key, code, repeat }: KeyboardEvent, down: boolean): void {
  void player.input({ key, code, down, repeat });
}

export function listenToKeyboard(stage: HTMLElement, player: Player): Stop {
  const commands: Record<string, (() => unknown) | undefined> = {
    enter: () => startOrRestart(player),
    ' ': () => playOrPause(player),
    p: () => player.togglePause(),
    n: () => player.step(),
    b: () => player.step(-1),
    escape: () => player.pause(),
  };

  return listen(stage, {
    keydown(event) {
      const target = event.target as Element;
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      // A slider keeps its arrows. Any other key is for the game, which then takes the focus back.
      const passesSlider = target.matches('[type="range"]') && !event.key.startsWith('Arrow');
      if (modified || event.defaultPrevented || (target.closest(FIELDS) && !passesSlider)) return;
      if (passesSlider && (BUTTONS[event.code] || commands[commandKey(event)])) stage.focus();

      const key = commandKey(event);
      const pressesButton =
        (key === 'enter' || key === ' ') && target.closest('button, summary, a');
      const isForGame = !pressesButton && isGameKey(player, event, key in commands);
      if (isForGame) {
        event.preventDefault();
        sendKey(player, event, true);
      }

      const button = BUTTONS[event.code];
      if (button) {
        event.preventDefault();
        // A repeat renews a hold after a pause. It must not turn a snake twice.
        if (!event.repeat || player.definition.controls.hold)
          void player.input({ button, down: true });
        return;
      }

      if (!commands[key] || pressesButton || isForGame) return;
      if (key !== 'escape') event.preventDefault();
      if (!event.repeat || key === 'n' || key === 'b') commands[key]();
    },

    keyup(event) {
      sendKey(player, event, false);
      const button = BUTTONS[event.code];
      if (button) void player.input({ button, down: false });
    },
  });
}
