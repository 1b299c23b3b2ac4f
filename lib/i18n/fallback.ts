const isGroup = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The translated messages, and the original of each one that they lack. */
export function withFallback(original: object, translated: object = {}): object {
  const merged: Record<string, unknown> = { ...original };
  for (const [key, value] of Object.entries(translated)) {
    const base = merged[key];
    merged[key] = isGroup(base) && isGroup(value) ? withFallback(base, value) : value;
  }
  return merged;
}
