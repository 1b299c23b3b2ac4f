import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { QUIET_CHROMIUM } from '@/e2e/support/chromium';
import { lessonSlugs } from '@/lib/content/lessons';
import { LOOPBACK_ONLY } from '../support/bench';
import { median, type Row, type Suite } from '../support/rows';

const RUNS = 5;
const BLOCKING = 'total-blocking-time';
const PAINT = 'largest-contentful-paint';
/** By default Lighthouse loads at full speed and then models a slow phone. This really slows it. */
const REALLY_SLOWED = ['--throttling-method=devtools', '--only-categories=performance'];
const TARGETS = { performance: 95, accessibility: 100, 'best-practices': 100, seo: 100 };

interface Report {
  categories: Record<string, { score: number; auditRefs: { id: string; weight: number }[] }>;
  audits: Record<string, { numericValue: number; score: number }>;
}

async function audit(url: string, ...flags: string[]): Promise<Report> {
  const [flag, rules] = LOOPBACK_ONLY.split('=');
  const asRoot = process.getuid?.() === 0 ? '--no-sandbox' : '';
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [
      ...['bench/node_modules/lighthouse/cli/index.js', url, '--output=json', '--quiet', ...flags],
      ...[
        '--no-enable-error-reporting',
        `--chrome-flags=--headless ${asRoot} ${QUIET_CHROMIUM} ${flag}="${rules}"`,
      ],
    ],
    { env: { ...process.env, CHROME_PATH: process.env.CHROMIUM_PATH }, maxBuffer: 1e8 },
  );
  return JSON.parse(stdout);
}

/** The score, with all the points that blocking cost it given back. */
function scoreUnblocked({ categories: { performance }, audits }: Report): number {
  const { weight } = performance.auditRefs.find(({ id }) => id === BLOCKING)!;
  return 100 * performance.score + weight * (1 - audits[BLOCKING].score);
}

const lighthouse: Suite = async (bench) => {
  const rows: Row[] = [];
  for (const slug of lessonSlugs()) {
    const url = `${bench.site}/en/lessons/${slug}`;
    const reports: Report[] = [];
    while (reports.length < RUNS) reports.push(await audit(url));
    const slowed = await audit(url, ...REALLY_SLOWED);
    const measured = (id: string) => median(reports.map(({ audits }) => audits[id].numericValue));
    rows.push(
      ...Object.entries(TARGETS).map(([category, atLeast]) => ({
        measure: `${slug}: ${category}`,
        value: Math.round(100 * median(reports.map((run) => run.categories[category].score))),
        unit: '',
        target: { atLeast },
      })),
      {
        measure: `${slug}: layout shift`,
        value: measured('cumulative-layout-shift'),
        unit: '',
        target: { atMost: 0.02 },
      },
      {
        measure: `${slug}: largest paint`,
        value: measured(PAINT),
        unit: 'ms',
      },
      { measure: `${slug}: blocking time`, value: measured(BLOCKING), unit: 'ms' },
      {
        measure: `${slug}: performance, if nothing blocked`,
        value: median(reports.map(scoreUnblocked)),
        unit: '',
      },
      {
        measure: `${slug}: largest paint, really slowed`,
        value: slowed.audits[PAINT].numericValue,
        unit: 'ms',
      },
    );
  }
  return rows;
};

export default lighthouse;
