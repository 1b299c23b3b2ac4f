// The figure's controls and live values are spread through the lesson's text, outside its stage.

import { stopAll, type Stop } from '@/lib/listen';
import { useStore } from '@/components/ui/use-store';
import { INITIAL } from '@/games/tornado/slices/settings';
import { Store } from '@/lib/store';
import type { Hud, Settings } from '@/lib/engine/game';
import type { Player } from '@/lib/engine/player';
import { carryOnFromThere, recorded } from '../past';
import type { Size } from './moves';

const DRAG_PAUSE_MS = 180;

/** Settings include what the reader has just asked for, so that no control waits on the sandbox. */
export const figure = new Store<{ settings: Settings; hud: Hud }>({ settings: INITIAL, hud: {} });

let player: Player | null = null;
let sent: Settings | null = null;
let waiting: Settings | null = null;
let dragTimer: ReturnType<typeof setTimeout> | undefined;

export function connect(to: Player): Stop {
  player = to;
  return stopAll(
    to.watch(() => followSettings(to)),
    () => (player = null),
  );
}

export function showHud(hud: Hud): void {
  figure.set({ ...figure.value, hud });
}

function followSettings(from: Player): void {
  const shown = from.run.rewound ? recorded(from) : from.display.settings;
  const settings = { ...INITIAL, ...shown, ...sent, ...waiting };
  const old = figure.value;
  if (Object.keys(settings).every((name) => settings[name] === old.settings[name])) return;
  figure.set({ ...old, settings });
}

/** Makes a move. Those made while the figure is busy reach it together. */
export function change(move: Settings | ((settings: Settings, size: Size) => Settings)): void {
  const { settings, hud } = figure.value;
  const size = { radius: Number(hud.radius), layer: Number(hud.depth) };

  // A move that comes close behind another is part of a drag, and the full picture can wait.
  const draft = Number(dragTimer !== undefined);
  clearTimeout(dragTimer);
  dragTimer = setTimeout(() => {
    dragTimer = undefined;
    if (draft) request({ draft: 0 });
  }, DRAG_PAUSE_MS);
  request({ ...(typeof move === 'function' ? move(settings, size) : move), draft });
}

function request(settings: Settings): void {
  if (!player) return;
  waiting = { ...waiting, ...settings };
  followSettings(player);
  if (!sent) void send();
}

async function send(): Promise<void> {
  while (player && waiting) {
    [sent, waiting] = [waiting, null];
    // A move made in the past carries on from there, with the settings of that moment.
    if (player.run.rewound) {
      sent = figure.value.settings;
      carryOnFromThere(player);
    }
    await player.changeSettings(sent);
  }
  sent = waiting = null;
}

export function useSettings(): Settings {
  return useStore(figure, ({ settings }) => settings);
}

export function useSetting(name: string): number {
  return useStore(figure, ({ settings }) => settings[name]);
}
