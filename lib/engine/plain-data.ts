/** The most values in a state that travels as JSON. A full Snake board has about a thousand. */
const MAX_STATE_VALUES = 200_000;
const MAX_DEPTH = 32;
const CHARACTERS_PER_VALUE = 8;

interface Flaw {
  kind: 'not-finite' | 'not-data' | 'too-big';
  /** The keys that lead to the value at fault. */
  path: string[];
}

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return (
    typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype
  );
}

/** Finds the first reason why `state` could not be written as JSON and read back unchanged. */
export function findFlaw(state: unknown): Flaw | null {
  let room = MAX_STATE_VALUES;

  function visit(value: unknown, depth: number): Flaw | null {
    room -= typeof value === 'string' ? 1 + value.length / CHARACTERS_PER_VALUE : 1;
    if (room < 0) return { kind: 'too-big', path: [] };
    if (typeof value === 'number') {
      return Number.isFinite(value) ? null : { kind: 'not-finite', path: [] };
    }
    if (value == null || typeof value === 'string' || typeof value === 'boolean') return null;

    const isArray = Array.isArray(value);
    if (!isArray && !isPlainObject(value)) return { kind: 'not-data', path: [] };
    if (depth > MAX_DEPTH || (isArray && value.length > room)) return { kind: 'too-big', path: [] };
    for (const key of isArray ? value.keys() : Object.keys(value)) {
      const flaw = visit((value as Record<string, unknown>)[key], depth + 1);
      if (flaw) return { ...flaw, path: [String(key), ...flaw.path] };
    }
    return null;
  }

  return visit(state, 0);
}
