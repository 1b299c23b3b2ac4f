import type { Replay } from './event-log';
import type { Game, Settings } from './game';

/** A setting with `step === 1` and a range this small is an enum index, so it is rounded. */
const MAX_ENUM_RANGE = 10;

/** The next game begins with these, perhaps in the page, so each is one that a slider could give. */
export function findFinalSettings(game: Pick<Game, 'settings'>, replay: Replay): Settings {
  const settings = { ...replay.config.settings };
  for (const entry of replay.entries) {
    if ('setting' in entry) settings[entry.setting] = entry.value;
  }
  for (const [name, { min, max, step }] of Object.entries(game.settings)) {
    if (!(name in settings)) continue;
    const value = Math.min(max, Math.max(min, settings[name]));
    settings[name] = step === 1 && max - min <= MAX_ENUM_RANGE ? Math.round(value) : value;
  }
  return settings;
}
