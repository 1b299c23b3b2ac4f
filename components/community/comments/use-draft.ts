import { useCallback, useState } from 'react';
import { BLANK, keepDraft, readDraft, type Draft } from '@/lib/community/kept';

/** A comment being written. It is stored at each change, so that no failure or reload loses it. */
export function useDraft(place: string, initial = BLANK) {
  const [draft, setDraft] = useState(() => readDraft(place) ?? initial);
  const keep = useCallback(
    (next: Draft) => {
      // An emptied box begins another comment, which must not be taken for a retry.
      const kept = next.body === '' ? { ...next, key: undefined } : next;
      keepDraft(place, kept);
      setDraft(kept);
    },
    [place],
  );
  return { draft, keep };
}
