import { chromium, type Browser, type Page } from '@playwright/test';
import { launchWith } from '@/e2e/support/chromium';
import type { Adapter } from '@/content/tornado/dust/gpu';
import generated from '@/content/tornado/generated.json';
import { SOFTWARE_WEBGPU } from '@/e2e/support/webgpu';
import { LOOPBACK_ONLY, type Bench } from '../support/bench';
import { CARD_STEPS, SMOOTH, stepRows } from '../support/dust';
import { median, type Row, type Suite } from '../support/rows';
import { servePeer } from '../support/serve';

const ROUNDS = 3;
const HARDWARE_WEBGPU = [
  ...['--enable-unsafe-webgpu', '--enable-gpu', '--ignore-gpu-blocklist'],
  ...(process.platform === 'linux' ? ['--enable-features=Vulkan', '--use-angle=vulkan'] : []),
];

const call = <Value = number>(page: Page, name: string, ...args: unknown[]) =>
  page.evaluate<Value>(`${name}(...${JSON.stringify(args)})`);

/** The most particles that are drawn smoothly, to within a tenth. A count gets three tries. */
async function mostAtSixty(page: Page): Promise<number> {
  async function holds(count: number): Promise<boolean> {
    for (let attempt = 0; attempt < 3; attempt++) {
      if ((await call(page, 'framesASecond', count)) >= SMOOTH) return true;
    }
    return false;
  }
  let [smooth, late] = [0, 1000];
  while (late <= 4_000_000 && (await holds(late))) [smooth, late] = [late, 2 * late];
  while (smooth > 0 && late / smooth > 1.1) {
    const middle = Math.round(Math.sqrt(smooth * late));
    if (await holds(middle)) smooth = middle;
    else late = middle;
  }
  return smooth;
}

const steps = (page: Page, path: string, target?: Row['target']) =>
  stepRows(path, (...work) => call(page, 'stepsASecond', ...work), target);

async function peerCount(page: Page): Promise<number> {
  const peer = await servePeer('leaflet-velocity.js');
  await page.goto(peer.url);
  return mostAtSixty(page).finally(peer.close);
}

async function onCpu(bench: Bench, url: string): Promise<Row[]> {
  const page = await bench.newPage();
  const script = await (await fetch(bench.site + generated.workerUrl)).text();
  // A shared machine's speed swings within a minute, so the two take turns.
  const rounds: { theirs: number; ours: number; workers: number }[] = [];
  while (rounds.length < ROUNDS) {
    const theirs = await peerCount(page);
    await page.goto(url);
    const workers = await call(page, 'openCpu', script);
    rounds.push({ theirs, ours: await mostAtSixty(page), workers });
  }
  const ratios = rounds.map(({ ours, theirs }) => ours / theirs);
  const { ours, theirs, workers } = rounds[ratios.indexOf(median(ratios))];
  const path = `CPU, ${workers} worker${workers > 1 ? 's' : ''}`;
  const rows: Row[] = [
    {
      measure: `${path}: at 60 frames a second`,
      value: ours,
      unit: 'pieces',
      baseline: { name: 'leaflet-velocity', value: theirs },
      target: { atLeast: 4 * theirs },
    },
    { measure: `the lowest of ${ROUNDS} rounds`, value: Math.min(...ratios), unit: 'times' },
    { measure: `the highest of ${ROUNDS} rounds`, value: Math.max(...ratios), unit: 'times' },
    {
      measure: 'of which inside 3 R',
      value: 100 * (await call(page, 'shareInsideThreeRadii')),
      unit: '%',
    },
    ...(await steps(page, path)),
  ];
  await page.close();
  return rows;
}

async function withAdapter(url: string, flags: string[]) {
  const browser: Browser = await chromium.launch(launchWith(LOOPBACK_ONLY, ...flags));
  const page = await browser.newPage();
  await page.goto(url);
  const adapter = await call<Adapter | undefined>(page, 'openGpu').catch(() => undefined);
  return { browser, page, adapter };
}

/** The targets are a real card's, so the software adapter's figures are not held against them. */
async function onGpu(url: string): Promise<Row[]> {
  let found = await withAdapter(url, HARDWARE_WEBGPU);
  if (found.adapter?.software !== false) {
    await found.browser.close();
    found = await withAdapter(url, SOFTWARE_WEBGPU);
  }
  const { browser, page, adapter } = found;
  try {
    if (!adapter) throw new Error('This browser has no WebGPU adapter, not even a software one.');
    if (adapter.software) return await steps(page, 'WebGPU in software, not a GPU');
    const path = `GPU (${adapter.name})`;
    return [
      ...(await steps(page, path, CARD_STEPS)),
      {
        measure: `${path}: 1,000,000 pieces moved and drawn`,
        value: await call(page, 'framesASecond', 1_000_000),
        unit: 'frames/s',
        target: { atLeast: SMOOTH },
      },
    ];
  } finally {
    await browser.close();
  }
}

const debris: Suite = async (bench) => {
  const ours = await servePeer('dust.js');
  try {
    return [...(await onCpu(bench, ours.url)), ...(await onGpu(ours.url))];
  } finally {
    ours.close();
  }
};

export default debris;
