import { useSyncExternalStore } from 'react';
import type { Store } from '@/lib/store';

/** Follows one part of a store. The component renders again only when that part changes. */
export function useStore<Value, Part>(store: Store<Value>, pick: (value: Value) => Part): Part {
  return useSyncExternalStore(
    store.subscribe,
    () => pick(store.value),
    () => pick(store.initial),
  );
}
