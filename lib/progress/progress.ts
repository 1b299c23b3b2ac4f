import { draftKey, loopScope, reactScope } from '../editing/drafts';
import { storedKeys } from '../storage';
import { exerciseScope, loadRecord } from './records';

/** What there is to do in a lesson. */
export interface LessonWork {
  game: string;
  /** The ids that `exerciseIds` gives at build time. */
  exercises: string[];
}

export type ProgressStatus = 'not-started' | 'started' | 'done';

interface Progress {
  done: number;
  total: number;
  status: ProgressStatus;
}

/** A lesson is started by an edit or by work on an exercise, and done once they have all passed. */
export function readProgress({ game, exercises }: LessonWork): Progress {
  const records = exercises.map(loadRecord);
  const done = records.filter((record) => record?.done).length;
  const hasDrafts = (scope: string) => storedKeys(draftKey(scope, '')).length > 0;
  const scopes = [game, reactScope(game), loopScope(game), ...exercises.map(exerciseScope)];
  const started = records.some(Boolean) || scopes.some(hasDrafts);
  const status = !started
    ? 'not-started'
    : done > 0 && done === records.length
      ? 'done'
      : 'started';
  return { done, total: records.length, status };
}
