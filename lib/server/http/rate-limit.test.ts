import { expect, test, vi } from 'vitest';
import { admit, forAClass, json, route, type Allowance } from '.';
import { database } from '../database';
import { onBothDatabases } from '../testing/databases';
import { outcome, request } from '../testing/requests';

const FEW = { name: 'few', perMinute: 2, perHour: 5 };

function send(allowance: Allowance, headers: Record<string, string> = {}): Promise<Response> {
  const handler = route(async (sent) => {
    await admit(await database(), sent, allowance);
    return json({});
  });
  return handler(request('POST', '/', {}, headers));
}

async function admitted(times: number, attempt: (index: number) => Promise<Response>) {
  const answers = await Promise.all(Array.from({ length: times }, (_, index) => attempt(index)));
  return answers.filter((answer) => answer.ok).length;
}

onBothDatabases('rate limits', () => {
  test('admit three tries by each of 35 pupils, and stop a flood', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    expect(await admitted(105, () => send(forAClass('post')))).toBe(105);
    expect(await admitted(200, () => send(forAClass('post')))).toBe(15);
    expect(await outcome(send(forAClass('post')))).toBe('429 rate-limited');
    expect(await outcome(send(forAClass('score')))).toBe('200');
    expect(await outcome(send(forAClass('post'), { 'x-boucle-peer': '192.0.2.2' }))).toBe('200');
  });

  test('say how long to wait, and hold a slow flood for the hour', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    expect(await admitted(2, () => send(FEW))).toBe(2);
    vi.advanceTimersByTime(15_000);
    expect((await send(FEW)).headers.get('retry-after')).toBe('45');
    vi.advanceTimersByTime(45_000);
    expect(await admitted(2, () => send(FEW))).toBe(2);
    vi.advanceTimersByTime(60_000);
    expect((await send(FEW)).headers.get('retry-after')).toBe('3480');
    vi.advanceTimersByTime(3_480_000);
    expect(await outcome(send(FEW))).toBe('200');
  });

  test('count forwarded addresses only with TRUST_PROXY', async () => {
    const forwarded = (index: number) => send(FEW, { 'x-forwarded-for': `198.51.100.${index}` });
    expect(await admitted(6, forwarded)).toBe(2);
    vi.stubEnv('TRUST_PROXY', '1');
    expect(await admitted(6, forwarded)).toBe(6);
  });

  test('store no address, and forget its hash within the hour', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const rows = async () => (await database()).selectFrom('rate_limits').selectAll().execute();
    await send(FEW);
    const [first] = await rows();
    expect(JSON.stringify(await rows())).not.toContain('192.0.2');
    vi.advanceTimersByTime(3_600_000);
    await send(FEW, { 'x-boucle-peer': '192.0.2.2' });
    expect((await rows()).map((row) => row.bucket)).not.toContain(first.bucket);
  });
});
