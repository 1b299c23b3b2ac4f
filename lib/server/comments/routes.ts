import { randomBytes } from 'node:crypto';
import * as z from 'zod';
import { MAX_MOMENT_LENGTH, REPORT_REASONS } from '@/lib/community/comment';
import { BODY } from '@/lib/community/text';
import { isFragment } from '@/lib/share/fragment';
import { database } from '../database';
import {
  admit,
  displayName,
  forAClass,
  json,
  readId,
  readJson,
  readQuery,
  Refusal,
  route,
  rowId,
  textField,
  type Addressed,
} from '../http';
import { readBearer } from '../http/bearer';
import { listReplies, listThreads } from './read';
import { commentOfKey, deleteComment, editComment, postComment, reportComment } from './write';

/** Room for the longest comment with all of it escaped, as Python writes JSON, and a moment. */
const MAX_REQUEST_BYTES = 128 * 1024;

const lesson = z.string().trim().toLowerCase().max(200);
const body = textField('body', BODY);
const key = z
  .string()
  .regex(/^[\w-]{22,128}$/, 'must be 22 to 128 random letters, digits, - or _')
  .default(() => randomBytes(16).toString('hex'));
const moment = z
  .string()
  .refine((text) => text.length <= MAX_MOMENT_LENGTH, {
    error: `must be at most ${MAX_MOMENT_LENGTH} characters`,
    params: { code: 'moment-too-large' },
  })
  .refine(isFragment, 'must be what follows the # of a share link')
  .nullable();

const listing = z.object({ lesson, parent: rowId.optional(), cursor: rowId.optional() });
const newComment = z.object({
  lesson,
  name: displayName,
  body,
  parent: rowId.nullable().default(null),
  moment: moment.default(null),
  key,
});
const change = z.object({ body, moment: moment.optional() });
const report = z.object({ reason: z.enum(REPORT_REASONS).default('other'), key });

async function admitted(request: Request, kind: string) {
  const db = await database();
  await admit(db, request, forAClass(kind));
  return db;
}

/** The two routes that must know which lessons there are. */
export function lessonRoutes(slugs: string[]) {
  const known = new Set(slugs);
  function checkLesson(slug: string): void {
    if (known.has(slug)) return;
    throw new Refusal(404, 'unknown-lesson', `There is no lesson ${JSON.stringify(slug)}.`);
  }

  const list = route(async (request) => {
    const { parent, ...asked } = readQuery(request, listing);
    checkLesson(asked.lesson);
    const db = await database();
    return json(await (parent ? listReplies(db, { ...asked, parent }) : listThreads(db, asked)));
  });

  const post = route(async (request) => {
    const { key, ...posted } = await readJson(request, newComment, MAX_REQUEST_BYTES);
    checkLesson(posted.lesson);
    const { comment, isNew } = await postComment(await admitted(request, 'comment'), posted, key);
    return json({ ...comment, key }, isNew ? 201 : 200);
  });

  return { list, post };
}

export const findOwn = route(async (request) => {
  const key = readBearer(request, 'key');
  return json(await commentOfKey(await database(), key));
});

export const edit = route(async (request, address: Addressed) => {
  const [id, key] = [await readId(address), readBearer(request, 'key')];
  const asked = await readJson(request, change, MAX_REQUEST_BYTES);
  return json(await editComment(await admitted(request, 'edit'), id, key, asked));
});

export const remove = route(async (request, address: Addressed) => {
  const [id, key] = [await readId(address), readBearer(request, 'key')];
  return json(await deleteComment(await admitted(request, 'edit'), id, key));
});

export const fileReport = route(async (request, address: Addressed) => {
  const id = await readId(address);
  const { reason, key } = await readJson(request, report);
  await reportComment(await admitted(request, 'report'), id, reason, key);
  return json({ id, reported: true }, 201);
});
