import { join } from 'node:path';
import createMDX from '@next/mdx';
import createNextIntl from 'next-intl/plugin';

// React's development build evaluates code to rebuild stack traces. In production nothing may.
const developmentOnly = process.env.NODE_ENV === 'development' ? " 'unsafe-eval'" : '';

// Nonces would make every page dynamic, so Next's inline scripts are allowed as a class.
const PAGE_POLICY = [
  "default-src 'self'",
  `script-src 'self' 'unsafe-inline'${developmentOnly}`,
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  // This is also what keeps a reader's code from sending its own frame to another site.
  "frame-src 'self'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'self'",
];

// No page has a use for these. Full screen, gamepads and the clipboard keep their defaults.
const UNUSED_FEATURES = [
  'camera',
  'microphone',
  'geolocation',
  'payment',
  'usb',
  'display-capture',
];

// Neither policy names a host. A worker made from a blob inherits its frame's.
const FRAME_POLICY = [
  'sandbox allow-scripts',
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval'",
  "frame-ancestors 'self'",
];
const FRAME_POLICIES = {
  sandbox: [...FRAME_POLICY, 'worker-src blob:'],
  'react-frame': [...FRAME_POLICY, "style-src 'unsafe-inline'"],
};

/** @type {import('next').NextConfig} */
const config = {
  poweredByHeader: false,
  // Next knows only gzip, so scripts/server/serve.mjs compresses in its place.
  compress: false,
  // `npm test` checks the types. Doing it here too would only slow `npm start`.
  typescript: { ignoreBuildErrors: true },
  // Otherwise `next dev` writes files of its own into the project.
  agentRules: false,
  // No page is rebuilt while the site runs, and an installed package may be read-only.
  experimental: { globalNotFound: true, agentUpgrade: false, isrFlushToDisk: false },
  cacheHandler: join(import.meta.dirname, 'lib/site-url/page-cache.mjs'),
  turbopack: { root: import.meta.dirname },
  // The workshop is a view of the lesson's page, so it costs the build nothing.
  rewrites: async () => [
    { source: '/:locale/lessons/:slug/workshop', destination: '/:locale/lessons/:slug' },
  ],
  headers: async () => [
    {
      source: '/:path*',
      headers: [
        { key: 'Content-Security-Policy', value: PAGE_POLICY.join('; ') },
        { key: 'X-Content-Type-Options', value: 'nosniff' },
        { key: 'Referrer-Policy', value: 'same-origin' },
        { key: 'X-Frame-Options', value: 'SAMEORIGIN' },
        {
          key: 'Permissions-Policy',
          value: UNUSED_FEATURES.map((name) => `${name}=()`).join(', '),
        },
      ],
    },
    {
      // Over plain HTTP a browser ignores these, and complains of the second.
      source: '/:path*',
      has: [{ type: 'header', key: 'x-forwarded-proto', value: 'https' }],
      headers: [
        { key: 'Strict-Transport-Security', value: 'max-age=15552000' },
        { key: 'Cross-Origin-Opener-Policy', value: 'same-origin' },
      ],
    },
    {
      source: '/api/:path*',
      headers: [{ key: 'Cross-Origin-Resource-Policy', value: 'same-origin' }],
    },
    ...Object.entries(FRAME_POLICIES).flatMap(([name, policy]) =>
      [`/${name}.html`, `/_next/static/media/${name}.:hash.html`].map((source) => ({
        source,
        headers: [{ key: 'Content-Security-Policy', value: policy.join('; ') }],
      })),
    ),
    {
      source: '/generated/:path*',
      headers: [{ key: 'Cache-Control', value: 'public, max-age=31536000, immutable' }],
    },
  ],
};

const lineEnds = join(import.meta.dirname, 'lib/content/remark-line-ends.mjs');
const withMDX = createMDX({
  options: { remarkPlugins: [lineEnds, 'remark-frontmatter', 'remark-gfm'] },
});

const withIntl = createNextIntl({
  requestConfig: './app/intl.ts',
  // Messages are parsed by the build, which spares each page a parser of 10 kB.
  experimental: {
    messages: {
      path: ['./content/messages', './content/*/messages'],
      format: 'json',
      locales: 'infer',
      precompile: true,
    },
  },
});

export default withIntl(withMDX(config));
