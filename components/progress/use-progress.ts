import { useSyncExternalStore } from 'react';
import { progressChanges } from '@/lib/progress/records';
import { listen, stopAll } from '@/lib/listen';

// `pageshow` covers a catalogue that the Back button brings out of the browser's cache.
const subscribe = (onChange: () => void) =>
  stopAll(
    progressChanges.subscribe(onChange),
    listen(window, { storage: onChange, pageshow: onChange }),
  );

/**
 * Follows what `read` finds in storage, in this tab and in others, as with
 * `useProgress(() => lessons.map(readProgress))`. It is `null` until the page is hydrated.
 */
export function useProgress<Value>(read: () => Value): Value | null {
  const snapshot = () => JSON.stringify(read() ?? null);
  return JSON.parse(useSyncExternalStore(subscribe, snapshot, () => 'null'));
}
