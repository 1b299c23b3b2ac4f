// The ground scene loads on demand. Its controls in the lesson's text meet it here.

import { INITIAL } from '@/games/tornado/ground/settings';
import { Store } from '@/lib/store';
import type { Settings } from '@/lib/engine/game';
import { defaultChoices, NO_DIAGNOSTICS, type Choices } from '../dust/diagnostics';

export const groundSettings = new Store<Settings>(INITIAL);
export const diagnostics = new Store(NO_DIAGNOSTICS);

/** Only what the reader has chosen. The rest depends on the machine. */
export const chosen = new Store<Partial<Choices>>({});

export function choicesNow(): Choices {
  return { ...defaultChoices(navigator.hardwareConcurrency), ...chosen.value };
}
