import * as z from 'zod';
import { MODERATION_FILTERS } from '@/lib/community/comment';
import { listForModerator, setCommentHidden } from '../comments/moderate';
import type { Database } from '../database';
import { json, readId, readJson, readQuery, Refusal, route, rowId, type Addressed } from '../http';
import { listScores, setScoreHidden } from '../scores/moderation';
import { admitModerator } from './admit';

const filter = z.enum(MODERATION_FILTERS);
const commentQuery = z.object({ filter: filter.default('all'), cursor: rowId.optional() });
const scoreQuery = commentQuery.extend({ filter: filter.exclude(['reported']).default('all') });
const ruling = z.object({ hidden: z.boolean() });

export const reviewComments = route(async (request) => {
  const db = await admitModerator(request);
  return json(await listForModerator(db, readQuery(request, commentQuery)));
});

export const reviewScores = route(async (request) => {
  const db = await admitModerator(request);
  const { filter, cursor } = readQuery(request, scoreQuery);
  return json(await listScores(db, { hidden: filter === 'hidden' || undefined, cursor }));
});

/** `setHidden` says whether it found the row. */
function rule(setHidden: (db: Database, id: number, hidden: boolean) => Promise<boolean>) {
  return route(async (request, address: Addressed) => {
    const db = await admitModerator(request);
    const id = await readId(address);
    const { hidden } = await readJson(request, ruling);
    if (await setHidden(db, id, hidden)) return json({ id, hidden });
    throw new Refusal(404, 'not-found', 'Nothing has this id, or its author has deleted it.');
  });
}

export const ruleOnComment = rule(setCommentHidden);
export const ruleOnScore = rule(setScoreHidden);
