import type { Button } from '@/lib/engine/game';
import type { Player } from '@/lib/engine/player';
import { listen, stopAll, type Stop } from '@/lib/listen';
import { watchPresence } from '../attention';
import { playOrPause } from './keyboard';

const POLL_MS = 12;
const STICK_THRESHOLD = 0.55;

type Key = Button | 'start';

// The Gamepad API is absent over plain HTTP.
const gamepads = (): Gamepad[] => navigator.getGamepads?.().filter((pad) => pad !== null) ?? [];

/** Reads the standard layout: the cross, the left stick, A, the right trigger and Start. */
function keysDown({ buttons, axes: [x = 0, y = 0] }: Gamepad, actionButton: Key): Key[] {
  const states: [Key, boolean | undefined][] = [
    ['up', buttons[12]?.pressed || y < -STICK_THRESHOLD],
    ['down', buttons[13]?.pressed || y > STICK_THRESHOLD],
    ['left', buttons[14]?.pressed || x < -STICK_THRESHOLD],
    ['right', buttons[15]?.pressed || x > STICK_THRESHOLD],
    ['start', buttons[9]?.pressed],
    [actionButton, buttons[0]?.pressed || buttons[7]?.pressed],
  ];
  return states.filter(([, down]) => down).map(([key]) => key);
}

/** Gamepads send no events, so they are polled, but only while one is plugged in and the game seen. */
export function listenToGamepads(stage: HTMLElement, player: Player): Stop {
  let timer: ReturnType<typeof setInterval> | undefined;
  let present = true;
  let before: Key[] = [];

  function poll(): void {
    if (player.definition.controls.buttons.length === 0) return;
    const flying = player.definition.controls.hold && player.display.status === 'running';
    const now = gamepads().flatMap((pad) => keysDown(pad, flying ? 'up' : 'start'));
    for (const key of new Set([...before, ...now])) {
      const down = now.includes(key);
      if (down === before.includes(key)) continue;
      if (down && !stage.contains(document.activeElement)) stage.focus({ preventScroll: true });
      if (key !== 'start') void player.input({ button: key, down });
      else if (down && !before.includes('up')) void playOrPause(player);
    }
    before = now;
  }

  function update(): void {
    clearInterval(timer);
    if (present && gamepads().length > 0) timer = setInterval(poll, POLL_MS);
  }

  return stopAll(
    () => clearInterval(timer),
    watchPresence(stage, (value) => {
      present = value;
      update();
    }),
    listen(window, {
      gamepadconnected: update,
      gamepaddisconnected() {
        poll();
        update();
      },
    }),
  );
}
