// Both stages' controls show the settings of the moment on screen, even during a rewind.

import { clamp } from '@/games/tornado/slices/settings';
import type { SettingRange, Settings } from '@/lib/engine/game';
import type { Player } from '@/lib/engine/player';

const INDEXES = ['selected', 'quantity'];

/** The settings of the moment on show. A reader's code may have written anything in their place. */
export function recorded({ game, run }: Player): Settings {
  const settings = run.observed.settings as Record<string, unknown> | undefined;
  const entries = Object.entries<SettingRange>(game.settings).map(([name, range]) => {
    const value = settings?.[name];
    if (typeof value !== 'number') return [name, range.initial];
    return [name, clamp(INDEXES.includes(name) ? Math.round(value) : value, range.min, range.max)];
  });
  return Object.fromEntries(entries);
}

/** Makes the moment on show the present, without starting a game that is paused. */
export function carryOnFromThere(player: Player): void {
  const wasRunning = player.display.status === 'running';
  void player.takeOver();
  if (!wasRunning) void player.pause();
}
