import lander from '@/games/lander';
import { readProject } from '@/lib/content/project';
import { fingerprint } from '@/lib/engine/hash';
import { replay } from '@/lib/engine/replay';
import { type GameEvent } from '@/lib/engine/event-log';
import { createMoment } from '@/lib/engine/simulation';
import { writeLink } from '@/lib/share/link';
import { median, type Row, type Suite } from '../support/rows';

const TICKS_A_SECOND = 120;
const RUNS = { '10-second': 10, '10-minute': 600 };
const OPENINGS = 3;

/** A flight that never ends, with no gravity, and a key that goes down or up thrice a second. */
function linkTo(seconds: number, edited: boolean): string {
  const ticks = seconds * TICKS_A_SECOND;
  const origin = { seed: 1, settings: { gravity: 0 } };
  const events = Array.from({ length: 3 * seconds }, (_, index): GameEvent => {
    const unevenness = Math.floor(40 * Math.sin(index ** 2) ** 2);
    return { button: 'left', down: index % 2 === 0, tick: 40 * index + unevenness };
  });
  const { text: shipped, hash: base } = readProject('lander').listings['lander/wind'];
  const text = `${shipped}\n// Edited.`;
  return writeLink({
    entry: 'games/lander/index.ts',
    drafts: edited ? { 'lander/wind': { text, base } } : {},
    variants: [],
    origin,
    firstTick: 0,
    parts: [{ code: edited ? { 'lander/wind': text } : {}, events, ticks }],
    hash: fingerprint(replay(lander, createMoment(lander, origin), events, ticks).state),
  });
}

/** From the change of address until the moment is on the stage. Consent is given at once. */
function timeOpening(fragment: string): Promise<number> {
  const startMs = performance.now();
  location.hash = fragment;
  return new Promise((resolve, reject) => {
    new MutationObserver(() => {
      const card = document.querySelector<HTMLElement>('[data-shared]');
      const phase = card?.dataset.shared ?? 'opening';
      if (phase === 'asking') card!.querySelector('button')!.click();
      else if (phase === 'exact') resolve(performance.now() - startMs);
      else if (phase !== 'opening') reject(new Error(`The link ended as "${phase}".`));
    }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['data-shared'] });
  });
}

const share: Suite = async (bench) => {
  const rows: Row[] = [];
  for (const [name, seconds] of Object.entries(RUNS)) {
    for (const code of ['shipped', 'edited']) {
      const fragment = linkTo(seconds, code === 'edited');
      const times: number[] = [];
      for (let opening = 0; opening < OPENINGS; opening++) {
        const page = await bench.newPage();
        await page.goto(`${bench.site}/en/lessons/lunar-lander`);
        await page.waitForSelector('[data-hud][data-value]');
        times.push(await page.evaluate(timeOpening, fragment));
        await page.close();
      }
      rows.push(
        {
          measure: `open a link to a ${name} run, ${code}, cold`,
          value: median(times),
          unit: 'ms',
        },
        { measure: '  its fragment', value: fragment.length, unit: 'characters' },
      );
    }
  }
  return rows;
};

export default share;
