import type { Page } from '@playwright/test';
import { countWork, type Counts } from '@/e2e/support/count-work';
import type { Row, Suite } from '../support/rows';

const SECONDS = 5;
/** Snake's HUD changes with each fruit, and telemetry is shown ten times a second at most. */
const COMMITS_A_SECOND = { snake: 2, 'lunar-lander': 10 };

async function workASecond(page: Page): Promise<Counts> {
  await page.waitForTimeout(1000);
  const before: Counts = await page.evaluate('counts');
  await page.waitForTimeout(SECONDS * 1000);
  const { commits, frames }: Counts = await page.evaluate('counts');
  return {
    commits: (commits - before.commits) / SECONDS,
    frames: (frames - before.frames) / SECONDS,
  };
}

const renders: Suite = async (bench) => {
  const rows: Row[] = [];
  for (const [slug, atMost] of Object.entries(COMMITS_A_SECOND)) {
    const page = await bench.newPage({ viewport: { width: 390, height: 844 } });
    await page.addInitScript(countWork);
    await page.goto(`${bench.site}/en/lessons/${slug}`, { waitUntil: 'networkidle' });
    const idle = await workASecond(page);
    await page.getByRole('button', { name: 'Autopilot', exact: true }).first().click();
    const playing = await workASecond(page);
    await page.locator('#how').evaluate((heading) => heading.scrollIntoView());
    const away = await workASecond(page);
    await page.close();
    rows.push(
      {
        measure: `${slug}: React commits while playing`,
        value: playing.commits,
        unit: '/s',
        baseline: { name: 'one a frame', value: playing.frames },
        target: { atMost },
      },
      {
        measure: `${slug}: frames when idle`,
        value: idle.frames,
        unit: '/s',
        target: { atMost: 0 },
      },
      {
        measure: `${slug}: frames off screen`,
        value: away.frames,
        unit: '/s',
        target: { atMost: 0 },
      },
    );
  }
  return rows;
};

export default renders;
