import type { Migration } from '../migration';
import { rateLimits } from './001-rate-limits';
import { comments } from './002-comments';
import { scores } from './003-scores';

/** Run in this order. A released migration is never changed: add another. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-rate-limits': rateLimits,
  '002-comments': comments,
  '003-scores': scores,
};
