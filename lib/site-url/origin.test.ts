import { expect, test } from 'vitest';
import { siteOrigin } from './origin.mjs';

test.each([
  [{}, 'http://127.0.0.1:3000'],
  [{ HOST: '0.0.0.0', PORT: '80' }, 'http://localhost:80'],
  [{ HOST: '::1', SITE_URL: ' ' }, 'http://[::1]:3000'],
  [{ SITE_URL: ' HTTPS://École.example:8443/ ', PORT: '80' }, 'https://xn--cole-9oa.example:8443'],
])('%j is served as %s', (env, origin) => {
  expect(siteOrigin(env)).toBe(origin);
});

test.each([
  'example.org',
  'ftp://example.org',
  'https://example.org/boucle',
  'https://a"b.example',
])('SITE_URL=%s is refused', (SITE_URL) =>
  expect(() => siteOrigin({ SITE_URL })).toThrow('SITE_URL must be an origin'),
);
