import * as z from 'zod';
import { MAX_INPUTS } from '@/lib/scores/contract';
import { displayName } from '../http';

/** Room for the most inputs, written with a space after each colon and comma. */
export const MAX_SUBMISSION_BYTES = 1_100_000;

const game = z.string().trim().toLowerCase().max(100);
const tick = z.int().min(0);

const input = z.object({
  tick,
  button: z.enum(['up', 'down', 'left', 'right']),
  down: z.boolean().default(true),
});

const inputs = z
  .array(z.unknown())
  .refine(({ length }) => length <= MAX_INPUTS, {
    message: `must be at most ${MAX_INPUTS} items`,
    params: { code: 'too-long' },
  })
  .pipe(z.array(input))
  .refine((all) => all.every(({ tick }, index) => index === 0 || all[index - 1].tick <= tick), {
    message: 'must be in order of tick',
  });

export const ticket = z.string().regex(/^[\w-]{1,100}$/, 'must be a ticket that this API gave');

export const ticketRequest = z.object({ game });

export const submission = z.object({
  ticket,
  name: displayName,
  inputs,
  ticks: tick.optional(),
  score: z.number().optional(),
});

export type Submission = z.output<typeof submission>;

export const boardQuery = z.object({
  game,
  period: z.enum(['all', 'today']).default('all'),
  version: z.coerce.number().pipe(z.int32().min(1)).optional(),
  cursor: z
    .string()
    .regex(/^-?\d{1,21}(\.\d{1,30})?(e-?\d\d?)?_\d{1,15}$/, 'must be a cursor that this API gave')
    .transform((text) => text.split('_').map(Number))
    .transform(([score, id]) => ({ score, id }))
    .optional(),
});
