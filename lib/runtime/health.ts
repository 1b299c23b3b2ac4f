// Checks an instance's heap for a new `NaN` and for growth past the limit.

import type { Hud } from '../engine/game';
import { MAX_TEXT_LENGTH } from './console';
import { enforceHeapLimit, sampleHeap, type HeapSample } from './heap-sample';
import type { RuntimeInstance } from './instance';
import { CodeError } from './problem';
import { locateVariable, readClosureVariables, readEditedVariables } from './variables';

const MAX_PATH_LENGTH = 4;

const isIndex = (key: string): boolean => /^\d+$/.test(key);

/** The same for every item of an array. */
const getPattern = (path: string[]): string => path.filter((key) => !isIndex(key)).join('.');

export function sampleInstance({ moment, modules, browser }: RuntimeInstance): HeapSample {
  const { globals, timers, listeners } = browser.state;
  const roots: Record<string, unknown> = { ...globals, ...readEditedVariables(modules) };
  // Each field is a root, so that the one that grows can be named.
  const fields = Object.getOwnPropertyDescriptors(moment.state);
  for (const key in fields) roots[`state.${key}`] = fields[key].value;
  return sampleHeap({ ...roots, setTimeout: timers, addEventListener: listeners }, moment.tick);
}

/** A `NaN` that the code itself writes into a new game is a marker, and not a fault. */
export function listIntendedNaNs(instance: RuntimeInstance): string[] {
  const modules = [...instance.modules.records.values()].map(({ compiled }) => compiled);
  const isIntended = modules.some(({ isEdited, words }) => isEdited && words.has('NaN'));
  return isIntended ? sampleInstance(instance).nanPaths.map(getPattern) : [];
}

function createNaNError({ modules }: RuntimeInstance, fullPath: string[]): CodeError {
  const [root, ...keys] = fullPath.slice(0, MAX_PATH_LENGTH);
  const subject = root + keys.map((key) => (isIndex(key) ? `[${key}]` : `.${key}`)).join('');
  const field = keys.findLast((key) => !isIndex(key)) ?? root.split('.').at(-1);
  return new CodeError({ kind: 'not-finite', subject, ...modules.sources.guessLocation(field) });
}

export function checkHealth(instance: RuntimeInstance): HeapSample {
  const sample = sampleInstance(instance);
  enforceHeapLimit(sample, (name) => locateVariable(instance.modules, name));
  // Sampled apart, since a new closure is no change to the heap that `draw` must be blamed for.
  enforceHeapLimit(sampleHeap(readClosureVariables(instance.modules)), (name) =>
    instance.modules.sources.guessLocation(name),
  );
  const path = sample.nanPaths.find(
    (keys) => keys[0].startsWith('state.') && !instance.intendedNaNs.includes(getPattern(keys)),
  );
  if (path) throw createNaNError(instance, path);
  return sample;
}

/** The HUD as the page can show it. */
export function normaliseHud(instance: RuntimeInstance, hud: object): Hud {
  const entries = Object.entries(hud ?? {}).map(([name, value]) => {
    if (Number.isNaN(value)) throw createNaNError(instance, [`hud.${name}`]);
    const isKept = typeof value === 'number' || typeof value === 'boolean';
    return [name, isKept ? value : String(value).slice(0, MAX_TEXT_LENGTH)];
  });
  return Object.fromEntries(entries);
}
