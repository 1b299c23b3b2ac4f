import type { Bench } from '../support/bench';
import { boucle, gameOf, peers, type Editor } from '../support/editors';
import { timeKeystrokes, type Times } from '../support/keystrokes';
import { median, type Row, type Suite } from '../support/rows';

const EDITS = 31;
const COLD_STARTS = 15;
const HOVER_MS = 200;

/** The highest ratios to a peer's time that meet the targets. */
interface MaxRatios {
  /** To the fastest peer. */
  picture: number;
  /** To react-live. */
  character?: number;
}

const SHORT_LISTING_RATIOS: MaxRatios = { picture: 1 / 3, character: 1.25 };
const LONG_LISTING_RATIOS: MaxRatios = { picture: 1 / 2 };
const COLD_START_RATIO = 1 / 2;

/** Retypes the last digit of the board's colour, `#eef3df`, which is on line 3 before `',`. */
async function timeEditor(editor: Editor, code: string, playing: boolean): Promise<Times> {
  const page = await editor.open(code, playing);
  await page.locator(editor.field).click();
  const keys = ['Control+Home', 'ArrowDown', 'ArrowDown', 'End', 'ArrowLeft', 'ArrowLeft'];
  for (const key of keys) await page.keyboard.press(key);
  return timeKeystrokes(page, EDITS, (digit) => 0xd0 + digit).finally(() => page.close());
}

/** The character and the picture are reported together, because either can be won at the other's cost. */
async function measureKeystrokes(
  [ours, ...others]: Editor[],
  lineCount: number,
  playing: boolean,
  maxRatios: MaxRatios,
): Promise<Row[]> {
  const code = gameOf(lineCount);
  const condition = `${code.split('\n').length} lines, ${playing ? 'playing' : 'paused'}`;
  const own = await timeEditor(ours, code, playing);
  const theirs = [];
  for (const peer of others) theirs.push({ ...peer, ...(await timeEditor(peer, code, playing)) });
  const reactLive = theirs.find(({ name }) => name === 'react-live')!;
  const [fastest, ...slower] = theirs.toSorted((a, b) => a.picture - b.picture);
  return [
    createRow(
      `key to typed character, ${condition}`,
      own.character,
      { name: reactLive.name, value: reactLive.character },
      maxRatios.character,
    ),
    createRow(
      `key to new picture, ${condition}`,
      own.picture,
      { name: fastest.name, value: fastest.picture },
      maxRatios.picture,
    ),
    ...slower.map(({ name, picture }) => createRow('', own.picture, { name, value: picture })),
  ];
}

/** Times from the next click, or else from now, until `selector` matches. */
function timeUntil(selector: string): Promise<number> {
  let startMs = performance.now();
  addEventListener('click', ({ timeStamp }) => (startMs = timeStamp), true);
  return new Promise((resolve) => {
    new MutationObserver(() => {
      if (document.querySelector(selector)) resolve(performance.now() - startMs);
    }).observe(document.body, { childList: true, subtree: true, attributes: true });
  });
}

async function coldStarts(bench: Bench, ours: Editor, peer: Editor): Promise<Row> {
  const times = { ours: [] as number[], theirs: [] as number[] };
  for (let start = 0; start < COLD_STARTS; start++) {
    const page = await bench.newPage();
    await page.goto(`${ours.url}#snake/colours`, { waitUntil: 'networkidle' });
    const opened = page.evaluate(timeUntil, '.cm-content:focus');
    await page.mouse.move(400, 300);
    await page.waitForTimeout(HOVER_MS);
    await page.mouse.down();
    await page.mouse.up();
    times.ours.push(await opened);
    await page.close();

    const other = await bench.newPage();
    await other.goto(peer.url, { waitUntil: 'networkidle' });
    const mounted = other.evaluate(timeUntil, peer.field);
    await other.evaluate(`openEditor(${JSON.stringify(gameOf(120))})`);
    times.theirs.push(await mounted);
    await other.close();
  }
  const measure = 'first click to typing, after 200 ms of hover';
  const baseline = { name: peer.name, value: median(times.theirs) };
  return createRow(measure, median(times.ours), baseline, COLD_START_RATIO);
}

function createRow(
  measure: string,
  value: number,
  baseline: NonNullable<Row['baseline']>,
  maxRatio?: number,
): Row {
  const target = maxRatio === undefined ? undefined : { atMost: maxRatio * baseline.value };
  return { measure, value, unit: 'ms', baseline, target };
}

const editing: Suite = async (bench) => {
  const editors = [boucle(bench), ...(await peers(bench))];
  try {
    return [
      ...(await measureKeystrokes(editors, 120, false, SHORT_LISTING_RATIOS)),
      ...(await measureKeystrokes(editors, 120, true, SHORT_LISTING_RATIOS)),
      ...(await measureKeystrokes(editors, 1000, false, LONG_LISTING_RATIOS)),
      await coldStarts(bench, editors[0], editors[1]),
    ];
  } finally {
    for (const editor of editors) editor.close();
  }
};

export default editing;
