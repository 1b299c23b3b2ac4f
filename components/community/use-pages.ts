import { useCallback, useEffect, useState } from 'react';
import { useRequest } from './use-request';

export interface Page<Item> {
  items: Item[];
  next: string | number | null;
}

const append = <Item>(known: Item[], fresh: Item[]) => [...known, ...fresh];

/** A list that comes a page at a time, starting at once. `load` and `join` must not change. */
export function usePages<Item>(
  load: (cursor: string | number) => Promise<Page<Item>>,
  join: (known: Item[], fresh: Item[]) => Item[] = append,
) {
  const [items, setItems] = useState<Item[]>([]);
  // The first page's cursor is empty, and there is none after the last.
  const [next, setNext] = useState<Page<Item>['next']>('');
  const { run, busy, failure } = useRequest();

  const loadFrom = useCallback(
    (cursor: string | number) =>
      run(async () => {
        const page = await load(cursor);
        setItems((known) => join(known, page.items));
        setNext(page.next);
      }),
    [join, load, run],
  );
  useEffect(() => void loadFrom(''), [loadFrom]);

  return { items, setItems, next, busy, failure, more: () => loadFrom(next ?? '') };
}
