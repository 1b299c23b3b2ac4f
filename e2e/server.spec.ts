// Real processes of the built site, with no browser.

import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { postgresPrograms, ThrowawayPostgres } from '@/lib/server/testing/postgres';
import { killAmidScores, takeTickets } from './support/scores';
import { nthAddress, post, startInstance, type Instance } from './support/instance';

const programs = postgresPrograms();
const CLASS = 35;
const COMMENTS_A_MINUTE = 120;
/** Left alone, the snake meets the wall after this long. */
const SHORTEST_RUN_MS = 1500;

const times = <Result>(count: number, work: (index: number) => Promise<Result>) =>
  Promise.all(Array.from({ length: count }, (_, index) => work(index)));

async function allBodies({ url }: Instance, lesson: string): Promise<string[]> {
  const bodies: string[] = [];
  for (let cursor = ''; cursor !== null;) {
    const page = await (
      await fetch(`${url}/api/comments?lesson=${lesson}&cursor=${cursor}`)
    ).json();
    bodies.push(...page.comments.map(({ body }) => body));
    cursor = page.next;
  }
  return bodies;
}

/** Every pupil has one address. Their requests go to either instance, as a balancer would send them. */
async function teachAClass(pair: Instance[]): Promise<void> {
  const send = (n: number, path: string, body: object) =>
    post(`${pair[n % 2].url}/api/${path}`, body);
  const tickets = await times(CLASS, async (n) =>
    (await send(n, 'runs', { game: 'snake' })).json(),
  );
  const runsEnd = Date.now() + SHORTEST_RUN_MS;

  const comment = (n: number) => ({
    lesson: 'snake',
    name: 'A',
    body: `${n}`,
    key: `${n}`.padStart(22, 'k'),
  });
  const tries = await times(2 * CLASS, (n) => send(n, 'comments', comment(n >> 1)));
  expect(tries.filter(({ ok }) => ok)).toHaveLength(2 * CLASS);
  expect(await allBodies(pair[1], 'snake')).toHaveLength(CLASS);

  // The proxy appends the true address, and nothing that the client says of itself counts.
  const flood = await times(100, (n) =>
    fetch(`${pair[n % 2].url}/api/comments`, {
      method: 'POST',
      body: JSON.stringify(comment(CLASS + n)),
      headers: { 'x-forwarded-for': `${nthAddress(n)}, 192.0.2.1` },
    }),
  );
  const admitted = COMMENTS_A_MINUTE - 2 * CLASS;
  expect(flood.filter(({ status }) => status === 201)).toHaveLength(admitted);
  expect(flood.filter(({ status }) => status === 429)).toHaveLength(100 - admitted);

  await expect.poll(Date.now, { intervals: [50] }).toBeGreaterThan(runsEnd);
  const scores = await times(CLASS, (n) =>
    send(n + 1, 'scores', { ticket: tickets[n].ticket, name: 'A', inputs: [] }),
  );
  expect(scores.map(({ status }) => status)).toEqual(Array(CLASS).fill(201));
}

const numbered = (n: number) => ({
  lesson: 'tornado',
  name: 'A',
  body: `${n}`,
  key: `${n}`.padStart(22, 'w'),
});

/** Eight writers post without a pause, and the server is killed under them. */
async function killInMidWrite(victim: Instance) {
  const acknowledged: string[] = [];
  const unanswered: number[] = [];
  let next = 0;
  await times(8, async () => {
    for (;;) {
      const n = next++;
      const answer = await post(`${victim.url}/api/comments`, numbered(n), nthAddress(n)).catch(
        () => null,
      );
      if (!answer) return unanswered.push(n);
      expect(answer.status).toBe(201);
      if (acknowledged.push(`${n}`) === 40) void victim.kill();
    }
  });
  return { acknowledged, unanswered };
}

const test = base.extend<{ start: typeof startInstance; postgres: ThrowawayPostgres }>({
  async start({}, provide, testInfo) {
    const starts: Promise<Instance>[] = [];
    await provide((settings) => {
      starts.push(startInstance({ DATA_DIR: testInfo.outputPath('data'), ...settings }));
      return starts.at(-1)!;
    });
    for (const started of await Promise.allSettled(starts)) await started.value?.kill();
  },
  async postgres({}, provide) {
    base.skip(!programs && !process.env.REQUIRE_POSTGRES, 'PostgreSQL is not installed');
    const server = new ThrowawayPostgres(programs!, 'off');
    await server.start();
    await provide(server);
    await server.remove();
  },
});

/** Two instances start together on an empty database, serve a class, and are killed. */
async function endure(start: typeof startInstance, place: Record<string, string>) {
  const pair = await times(2, () => start({ ...place, TRUST_PROXY: '1' }));
  const runs = await takeTickets(pair[0]);
  await teachAClass(pair);
  await killAmidScores(pair, runs);
  return killInMidWrite(pair[0]);
}

async function expectNothingLost(site: Instance, { acknowledged, unanswered }) {
  expect(await allBodies(site, 'tornado')).toEqual(expect.arrayContaining(acknowledged));
  for (const n of unanswered) await post(`${site.url}/api/comments`, numbered(n));
  const eachOnce = [...acknowledged, ...unanswered.map(String)];
  expect((await allBodies(site, 'tornado')).sort()).toEqual(eachOnce.sort());
}

test('on SQLite, two instances serve a class, stop a flood, and lose nothing when killed', async ({
  start,
}) => {
  const writes = await endure(start, {});
  const site = await start({ ADMIN_TOKEN: '' });
  await expectNothingLost(site, writes);

  // This one trusts no proxy, and so no header that names an address.
  const forged = await times(COMMENTS_A_MINUTE + 1, (n) => {
    const headers = { 'x-forwarded-for': nthAddress(n), 'x-boucle-peer': nthAddress(n) };
    return fetch(`${site.url}/api/comments/1/reports`, { method: 'POST', body: '{}', headers });
  });
  expect(forged.filter(({ status }) => status === 429)).toHaveLength(1);
  expect((await fetch(`${site.url}/api/moderation/scores`)).status).toBe(404);
});

test('on PostgreSQL, they do the same, and lessons outlast the database', async ({
  start,
  postgres,
}) => {
  const place = { DATABASE_URL: await postgres.createDatabase() };
  const writes = await endure(start, place);

  await postgres.stop();
  const site = await start(place);
  const statuses = () =>
    Promise.all(
      ['en/lessons/snake', 'api/health'].map(
        async (path) => (await fetch(`${site.url}/${path}`)).status,
      ),
    );
  expect(await statuses()).toEqual([200, 503]);
  await postgres.start();
  await expectNothingLost(site, writes);
  await postgres.stop();
  expect(await statuses()).toEqual([200, 503]);
  await postgres.start();
  expect(await statuses()).toEqual([200, 200]);
});

test('a script is the same in each encoding, and nothing outside the build is sent', async ({
  baseURL,
}) => {
  const [script] = /\/_next\/static\/chunks\/[\w-]+\.js/.exec(
    await (await fetch(`${baseURL}/en`)).text(),
  );
  for (const encoding of ['br', 'identity']) {
    const response = await fetch(baseURL + script, { headers: { 'accept-encoding': encoding } });
    expect(response.headers.get('content-encoding') ?? 'identity').toBe(encoding);
    expect(response.headers.get('content-type')).toContain('javascript');
    expect(response.headers.get('cache-control')).toContain('immutable');
    expect(await response.text()).toBe(readFileSync(script.replace('/_next', '.next'), 'utf8'));
  }
  for (const path of ['none.js', '..%2F..%2Fpackage.json']) {
    const response = await fetch(`${baseURL}/generated/${path}`);
    expect(response.status).toBe(404);
  }
});

test('pages carry security headers, and a body without end is refused', async ({ baseURL }) => {
  const { headers } = await fetch(`${baseURL}/en/moderation`);
  expect(headers.get('content-security-policy')).toContain("frame-ancestors 'self'");
  expect(headers.get('permissions-policy')).toContain('camera=()');
  expect(headers.get('x-content-type-options')).toBe('nosniff');
  expect(headers.get('strict-transport-security')).toBeNull();
  const secure = await fetch(`${baseURL}/en`, { headers: { 'x-forwarded-proto': 'https' } });
  expect(secure.headers.get('strict-transport-security')).toContain('max-age');

  const body = new ReadableStream({ start: (stream) => stream.enqueue(new Uint8Array(200_000)) });
  const answer = await fetch(`${baseURL}/api/comments`, { method: 'POST', body, duplex: 'half' });
  expect([answer.status, (await answer.json()).error.code]).toEqual([413, 'too-large']);
});
