import { useSyncExternalStore } from 'react';
import { Store } from '@/lib/store';
import { listen, stopAll } from '@/lib/listen';

/** The browser announces Back and Forward, but not the page's own changes. */
const changes = new Store(0);

function subscribe(onChange: () => void): () => void {
  return stopAll(changes.subscribe(onChange), listen(window, { popstate: onChange }));
}

/** Next's `useSearchParams` would leave the cards out of the static page. */
export function useQueryString(): string {
  return useSyncExternalStore(
    subscribe,
    () => location.search,
    () => '',
  );
}

/** Sets parameters of the address, and removes those that are empty. Back undoes it. */
export function changeAddress(parameters: Record<string, string>): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(parameters)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  history.pushState(null, '', url);
  changes.set(changes.value + 1);
}
