import type { Tables } from '../database/tables';

/** Made afresh by a restore. A backup then holds nothing that comes from an address. */
export const PASSING_TABLES = ['rate_limits', 'address_salt', 'migrations'] as const;

type Kept = Exclude<keyof Tables, (typeof PASSING_TABLES)[number]>;

/**
 * Each table of a backup, with its primary key. The type demands every table. One comes after
 * those that it refers to.
 */
export const KEPT_TABLES: { [Table in Kept]: (keyof Tables[Table])[] } = {
  comments: ['id'],
  reports: ['id'],
  tickets: ['ticket'],
  scores: ['id'],
  tallies: ['game', 'version', 'board', 'score'],
};
