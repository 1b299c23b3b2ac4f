// A backup is lines of JSON: a heading, then a line for each row, then a count.

import * as z from 'zod';
import { KEPT_TABLES } from './tables';

export type Row = Record<string, unknown>;

export const heading = z.object({
  boucle: z.literal('backup'),
  format: z.int(),
  migrations: z.array(z.string()),
});

export const rowOrCount = z.union([
  z.object({
    table: z.enum(Object.keys(KEPT_TABLES)),
    row: z.record(z.string(), z.union([z.string(), z.number(), z.null()])),
  }),
  z.object({ rows: z.int() }),
]);

export const FORMAT = 1;

export const headingLine = (migrations: string[]): string =>
  JSON.stringify({ boucle: 'backup', format: FORMAT, migrations });

export const rowLine = (table: string, row: Row): string => JSON.stringify({ table, row });

export const countLine = (rows: number): string => JSON.stringify({ rows });

export function parseLine<Line>(schema: z.ZodType<Line>, text: string): Line | undefined {
  try {
    return schema.parse(JSON.parse(text.trim()));
  } catch {
    return undefined;
  }
}
