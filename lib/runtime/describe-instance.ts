// What the stage must know about edited code: its controls, readouts and settings.

import { describeGame, type GameDefinition } from '../engine/session-protocol';
import { getKeyCode, hasListener, KEY_EVENTS, POINTER_EVENTS } from './browser/events';
import type { RuntimeInstance } from './instance';

/** The `key` of each stage shortcut, by its `code`. */
const SHORTCUTS = { Space: ' ', Enter: 'Enter', KeyP: 'p', KeyN: 'n', KeyB: 'b' };

/** A listener cannot say which keys it wants, so the keys that the code mentions count as used. */
function listMentionedKeys({ modules }: RuntimeInstance): string[] {
  const edited = [...modules.records.values()].filter(({ compiled }) => compiled.isEdited);
  const isMentioned = (word: string) => edited.some(({ compiled }) => compiled.words.has(word));
  const usesKeyCodes = isMentioned('keyCode') || isMentioned('which');
  const isUsed = ([code, key]: string[]) =>
    isMentioned(code) ||
    (isMentioned('key') && isMentioned(key)) ||
    (usesKeyCodes && isMentioned(String(getKeyCode(key))));
  return Object.entries(SHORTCUTS)
    .filter(isUsed)
    .map(([code]) => code);
}

export function describeInstance(instance: RuntimeInstance): GameDefinition {
  const { browser } = instance;
  const declared = describeGame(instance.unwrappedGame);
  const usesKeys = declared.usesKeys || hasListener(browser, KEY_EVENTS);
  const keys = [
    ...(declared.controls.keys ?? []),
    ...(usesKeys ? listMentionedKeys(instance) : []),
  ];
  return {
    ...declared,
    controls: { ...declared.controls, keys },
    usesKeys,
    usesPointer: declared.usesPointer || hasListener(browser, POINTER_EVENTS),
    usesWheel: declared.usesWheel || hasListener(browser, ['wheel']),
  };
}
