import { afterEach, describe, expect, test, vi } from 'vitest';
import * as z from 'zod';
import { json, readJson, route } from '.';
import { outcome, request } from '../testing/requests';
import { clientNetwork } from './address';

const echo = route(async (sent) => json(await readJson(sent, z.object({ n: z.number() }), 100)));
const raw = (body, headers = {}) =>
  echo(new Request('http://localhost', { method: 'POST', body, headers, duplex: 'half' }));

afterEach(() => vi.unstubAllEnvs());

describe('a body', () => {
  test.each([
    ['{"n":1}', '200'],
    ['\ufeff{"n":1}\r\n', '200'],
    [`{"n":1}${' '.repeat(93)}`, '200'],
    [`{"n":1}${' '.repeat(94)}`, '413 too-large'],
    [undefined, '400 invalid-json'],
    ['{"n":', '400 invalid-json'],
    [new Uint8Array([0x22, 0xff, 0x22]), '400 invalid-json'],
    ['null', '400 invalid-request'],
    ['{"n":1e999}', '400 invalid-request'],
  ])('%j gives %s', async (body, expected) => {
    expect(await outcome(raw(body))).toBe(expected);
  });

  test('that is wrong has its field named', async () => {
    expect((await (await raw('{"n":"1"}')).json()).error.message).toMatch(/^n: .*expected number/);
  });

  test('without end is dropped as soon as it is too large, whatever length it claims', async () => {
    let sent = 0;
    const endless = new ReadableStream({
      pull(stream) {
        sent += 40;
        stream.enqueue(new Uint8Array(40));
      },
    });
    expect(await outcome(raw(endless, { 'content-length': '7' }))).toBe('413 too-large');
    expect(sent).toBeLessThanOrEqual(160);
  });
});

describe('a write', () => {
  const proxied = { origin: 'https://school.test', 'x-forwarded-host': 'school.test' };
  test.each([
    ['from a script', {}, {}, true],
    ['over plain HTTP', { origin: 'http://boucle.test' }, {}, true],
    ['behind TLS', { origin: 'https://boucle.test', host: 'Boucle.test:443' }, {}, true],
    ['that the browser vouches for', { ...proxied, 'sec-fetch-site': 'same-origin' }, {}, true],
    ['behind a trusted proxy', proxied, { TRUST_PROXY: '1' }, true],
    ['from SITE_URL', proxied, { SITE_URL: 'https://school.test/' }, true],
    ['behind an unknown proxy', proxied, {}, false],
    ['from another port', { origin: 'http://boucle.test:81' }, {}, false],
    ['from a look-alike', { origin: 'http://boucle.test.other.test' }, {}, false],
    ['from the sandbox', { origin: 'null' }, {}, false],
    ['from a sibling site', { 'sec-fetch-site': 'same-site' }, {}, false],
  ])('%s', async (_, headers, settings, allowed) => {
    for (const name of ['TRUST_PROXY', 'SITE_URL']) vi.stubEnv(name, settings[name]);
    const answer = echo(request('POST', '/', { n: 1 }, headers));
    expect(await outcome(answer)).toBe(allowed ? '200' : '403 cross-origin');
  });
});

test.each([
  ['', '198.51.100.1', '192.0.2.1'],
  ['false', '198.51.100.1', '192.0.2.1'],
  ['0', '198.51.100.1', '192.0.2.1'],
  ['1', '203.0.113.9, 198.51.100.1', '198.51.100.1'],
  [' True', '198.51.100.1:4711', '198.51.100.1'],
  ['2', '203.0.113.9, 198.51.100.1, 192.0.2.7', '198.51.100.1'],
  ['1', '::ffff:198.51.100.1', '198.51.100.1'],
  ['1', '[2001:DB8:0:a:1::7]:443', '2001:db8:0:a'],
  ['1', '2001:0db8::a:ffff:0:0:1', '2001:db8:0:a'],
  ['1', 'unknown', '192.0.2.1'],
])('with TRUST_PROXY=%j, a request forwarded for %s is from %s', (trust, chain, network) => {
  vi.stubEnv('TRUST_PROXY', trust);
  expect(clientNetwork(request('GET', '/', undefined, { 'x-forwarded-for': chain }))).toBe(network);
});

test('a fault in a handler is logged, and not shown', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  const answer = await route(() => Promise.reject(new Error('secret')))(request('GET', '/'));
  expect([answer.status, log.mock.calls[0][0].message]).toEqual([500, 'secret']);
  expect(await answer.text()).not.toContain('secret');
  log.mockRestore();
});
