import { expect, test, vi } from 'vitest';
import { wrap } from '@/lib/share/fragment';
import { database } from '../database';
import { onBothDatabases } from '../testing/databases';
import { outcome } from '../testing/requests';
import { api, read } from './testing';

const KEY = 'a-key-of-22-characters';
const bodies = ({ comments }) => comments.map(({ body }) => body);
const threads = async () => (await read(api.list())).comments;
const stored = async () =>
  JSON.stringify(await (await database()).selectFrom('comments').selectAll().execute());

onBothDatabases('comments', () => {
  test('need only a lesson, a name and a body, and come back as they were written', async () => {
    const body = `<script>alert(1)</script> '); drop table comments; -- 👩🏽‍🚀\n\tœ`;
    const answer = await api.post({ body });
    expect(answer.status).toBe(201);
    const { id, key } = await answer.json();

    const page = await read(api.list());
    expect(page).toMatchObject({ comments: [{ id, name: 'Ada', body }], next: null });
    expect(JSON.stringify(page) + (await stored())).not.toContain(key);
    expect(await read(api.list('lesson=tornado'))).toEqual({ comments: [], next: null });
  });

  test('are the same from untidy text as from clean', async () => {
    await api.post({ lesson: ' Snake', name: '\ufeff Zoe\u0308 \n M ', body: 'a\r\nb\0\ud800 ' });
    expect(await threads()).toMatchObject([{ name: 'Zoë M', body: 'a\nb' }]);
  });

  test('hold a thousand of the longest emoji, and a shared moment', async () => {
    const fields = { body: '👩🏽‍❤️‍💋‍👨🏿'.repeat(1000), moment: wrap('abc') };
    await api.post(fields);
    expect(await threads()).toMatchObject([fields]);
  });

  test('are paged newest first, with none missed or repeated as others arrive', async () => {
    for (let n = 1; n <= 40; n++) await api.post({ body: `${n}` });
    const first = await read(api.list());
    await api.post({ body: 'late' });
    const second = await read(api.list(`lesson=snake&cursor=${first.next}`));
    const countdown = Array.from({ length: 40 }, (_, index) => `${40 - index}`);
    expect([...bodies(first), ...bodies(second)]).toEqual(countdown);
    expect(second.next).toBeNull();
  });

  test('have one level of replies, paged oldest first', async () => {
    const { id: parent } = await read(api.post());
    for (let n = 1; n <= 7; n++) await api.post({ parent, body: `${n}` });

    const [thread, ...others] = await threads();
    expect(others).toEqual([]);
    expect(bodies({ comments: thread.replies })).toEqual(['1', '2', '3', '4', '5']);
    const rest = await read(api.list(`lesson=snake&parent=${parent}&cursor=${thread.nextReplies}`));
    expect([bodies(rest), rest.next]).toEqual([['6', '7'], null]);

    expect(await outcome(api.post({ parent: thread.replies[0].id }))).toBe('400 nested-reply');
    expect(await outcome(api.post({ parent, lesson: 'tornado' }))).toBe('404 comment-not-found');
  });

  test('are posted once however often they are retried', async () => {
    const answers = await Promise.all([1, 2, 3, 4].map(() => api.post({ key: KEY })));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 201]);
    expect(await threads()).toMatchObject([{ body: 'Hi', editedAt: null }]);

    await api.post({ key: KEY, body: 'Hi again' });
    expect(await threads()).toMatchObject([{ body: 'Hi again' }]);
    expect(await read(api.own(KEY))).toMatchObject({ body: 'Hi again' });
    expect(await outcome(api.post({ key: KEY, lesson: 'tornado' }))).toBe('409 key-used');
  });

  test('can be edited and deleted by their author alone', async () => {
    const { id, key } = await read(api.post({ moment: wrap('abc') }));
    expect(await outcome(api.edit(id, KEY, { body: 'Mine' }))).toBe('403 not-yours');
    expect(await outcome(api.remove(id, KEY))).toBe('403 not-yours');
    expect(await outcome(api.remove(id, ''))).toBe('401 unauthorised');

    await api.edit(id, key, { body: 'Secret' });
    const edited = { body: 'Secret', moment: wrap('abc'), editedAt: expect.any(String) };
    expect(await threads()).toMatchObject([edited]);

    expect(await outcome(api.remove(id, key))).toBe('200');
    expect(await outcome(api.remove(id, key))).toBe('200');
    expect(await outcome(api.edit(id, key, { body: 'Back' }))).toBe('404 comment-not-found');
    expect(await outcome(api.post({ key }))).toBe('409 key-used');
    expect(await threads()).toEqual([]);
    expect(await stored()).not.toMatch(/Ada|Secret|share=/);
  });

  test('leave a blank in their place for as long as they have replies', async () => {
    const { id, key } = await read(api.post());
    const reply = await read(api.post({ parent: id, body: 'Reply' }));
    await api.remove(id, key);
    const blank = { name: '', body: '', removed: 'deleted', replies: [{ body: 'Reply' }] };
    expect(await threads()).toMatchObject([blank]);
    await api.remove(reply.id, reply.key);
    expect(await threads()).toEqual([]);
  });

  test('are refused with the cause', async () => {
    const refusals = [
      [{ name: undefined }, '400 invalid-request'],
      [{ name: ' \u3164\u200b' }, '400 name-empty'],
      [{ name: 'a'.repeat(41) }, '400 name-too-long'],
      [{ body: 7 }, '400 invalid-request'],
      [{ body: '\n' }, '400 body-empty'],
      [{ body: '😀'.repeat(1001) }, '400 body-too-long'],
      [{ body: `x${'\u0301'.repeat(20_000)}` }, '400 body-too-large'],
      [{ body: 'a'.repeat(200_000) }, '413 too-large'],
      [{ lesson: 'constructor' }, '404 unknown-lesson'],
      [{ parent: 99 }, '404 comment-not-found'],
      [{ parent: 1e30 }, '400 invalid-request'],
      [{ moment: 'javascript:alert(1)' }, '400 invalid-request'],
      [{ moment: wrap('a'.repeat(20_000)) }, '400 moment-too-large'],
      [{ key: 'guessable' }, '400 invalid-request'],
    ];
    for (const [fields, refusal] of refusals) expect(await outcome(api.post(fields))).toBe(refusal);
    expect(await outcome(api.post({}, { origin: 'http://other.test' }))).toBe('403 cross-origin');
    expect(await outcome(api.list(''))).toBe('400 invalid-request');
    expect(await outcome(api.list('lesson=snake&cursor=x'))).toBe('400 invalid-request');
    expect(await outcome(api.edit('1 or 1', KEY, { body: 'a' }))).toBe('400 invalid-request');
    expect(await stored()).toBe('[]');
  });
});

onBothDatabases('moderation', () => {
  const TOKEN = 'sesame';

  test('is closed without ADMIN_TOKEN, and refuses a wrong one', async () => {
    const { id, key } = await read(api.post());
    for (const token of ['', 'undefined']) {
      expect(await outcome(api.review(token))).toBe('404 moderation-closed');
      expect(await outcome(api.hide(token, id, true))).toBe('404 moderation-closed');
    }
    vi.stubEnv('ADMIN_TOKEN', TOKEN);
    expect(await outcome(api.review(''))).toBe('401 unauthorised');
    expect(await outcome(api.hide(key, id, true))).toBe('401 wrong-token');
    expect(await threads()).toHaveLength(1);
  });

  test('takes a token with accents, as curl sends it', async () => {
    vi.stubEnv('ADMIN_TOKEN', 'sésame ouvre-toi\n');
    const sent = Buffer.from('sésame ouvre-toi').toString('latin1');
    expect(await outcome(api.review(sent))).toBe('200');
  });

  test.each([
    ['keeps a token of 23 characters from a flood of guesses', 23, '429 rate-limited'],
    ['lets a token of 24 characters in, whatever its address has guessed', 24, '200'],
  ])('%s', async (_, length, answer) => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const token = KEY.padEnd(length, 'x').slice(0, length);
    vi.stubEnv('ADMIN_TOKEN', token);
    await Promise.all(Array.from({ length: 120 }, (_, guess) => api.review(`${guess}`)));
    expect(await outcome(api.review('one more guess'))).toBe('429 rate-limited');
    expect(await outcome(api.review(token))).toBe(answer);
  });

  test('sees reports, hides a comment and restores it', async () => {
    vi.stubEnv('ADMIN_TOKEN', TOKEN);
    const queue = async (filter) => (await read(api.review(TOKEN, `filter=${filter}`))).comments;
    const { id, key } = await read(api.post({ body: 'Rude' }));
    await api.post({ parent: id, body: 'Kind' });
    for (const key of [KEY, KEY, undefined]) await api.report(id, { reason: 'abuse', key });
    await api.report(id);
    expect(await outcome(api.report(99))).toBe('404 comment-not-found');
    expect(await queue('reported')).toMatchObject([{ id, reports: { abuse: 2, other: 1 } }]);
    expect(await queue('all')).toHaveLength(2);

    await api.hide(TOKEN, id, true);
    expect(await threads()).toMatchObject([{ name: '', body: '', removed: 'hidden' }]);
    expect(await outcome(api.edit(id, key, { body: 'Ruder' }))).toBe('404 comment-not-found');
    expect(await queue('reported')).toEqual([]);
    expect(await queue('hidden')).toMatchObject([{ body: 'Rude', hidden: true, lesson: 'snake' }]);

    await api.hide(TOKEN, id, false);
    expect(await threads()).toMatchObject([{ body: 'Rude', replies: [{ body: 'Kind' }] }]);
    expect([await queue('reported'), await queue('hidden')]).toEqual([[], []]);
    expect(await outcome(api.hide(TOKEN, 99, true))).toBe('404 not-found');
  });
});
