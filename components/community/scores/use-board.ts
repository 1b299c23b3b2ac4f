import { useEffect, useState } from 'react';
import { codeOf } from '@/lib/community/request';
import { fetchBoard } from '@/lib/scores/client';
import type { Board, Period } from '@/lib/scores/contract';
import type { Outbox } from '@/lib/scores/outbox';
import { listen } from '@/lib/listen';

interface Query {
  period: Period;
  /** The pages to keep, when it is the next one that is wanted. */
  after?: Board;
}

interface Answer extends Board {
  query?: Query;
  error?: string;
}

const NO_ENTRIES: Board = { scores: [], next: null };

/** A board, a page at a time. Its rows stay until others come, so that the text below keeps still. */
export function useBoard(game: string, outbox: Outbox) {
  const [query, setQuery] = useState<Query>({ period: 'today' });
  const [answer, setAnswer] = useState<Answer>(NO_ENTRIES);
  const loading = answer.query !== query;

  useEffect(() => {
    const { period, after = NO_ENTRIES } = query;
    let isWanted = true;
    void fetchBoard(game, period, after.next ?? '')
      .then(({ scores, next }) => ({ scores: [...after.scores, ...scores], next }))
      .catch((error) => ({ ...after, error: codeOf(error) }))
      .then((board) => isWanted && setAnswer({ ...board, query }));
    return () => void (isWanted = false);
  }, [game, query]);

  useEffect(() => {
    const reload = () => setQuery(({ period }) => ({ period }));
    return outbox.subscribe(() => outbox.value.standing && reload());
  }, [outbox]);

  useEffect(() => {
    if (answer.error) return listen(window, { online: () => setQuery({ ...query }) });
  }, [answer, query]);

  return {
    ...answer,
    loading,
    period: query.period,
    show: (period: Period) => setQuery({ period }),
    /** Gets the next page, or tries again after a failure. */
    more: () => loading || setQuery({ ...query, after: answer }),
  };
}
