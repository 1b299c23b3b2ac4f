// Each suggestion in the lesson, made as a reader would: the same set-up, and the same edit.

import { describe, expect, test } from 'vitest';
import type ground from '@/games/tornado/ground';
import { columnAt } from '@/games/tornado/ground/blocks';
import type { moveDust } from '@/games/tornado/ground/dust/batch';
import { INITIAL } from '@/games/tornado/ground/settings';
import type { State } from '@/games/tornado/ground/state';
import { play, raiseDust } from '@/games/tornado/ground/testing';
import { readText } from '@/lib/content/files';
import { editable } from '@/lib/content/testing';
import type { Overlays } from '@/lib/engine/event-log';
import { anyOutput } from '@/lib/sandbox/schemas';
import { createTestHost } from '@/lib/worker/testing';
import { GROUND_ENTRY } from './entry';
import { GROUND_SECTIONS } from './follow-sections';
import { ON_GROUND } from './set-ups';

const { project, edit, compile } = editable('tornado');

function setUp(name: keyof typeof ON_GROUND, overlays: Overlays = {}, more = {}) {
  const loaded = compile(overlays).load(GROUND_ENTRY);
  const game = loaded.default as typeof ground;
  const { scene, settings } = ON_GROUND[name] as { scene?: string; settings?: object };
  const state = game.init(1, { ...INITIAL, ...settings, ...more });
  if (scene) game.scenes[scene](state);
  return {
    state,
    run: (ticks: number) => play(state, ticks, game),
    dust: (seconds?: number) => raiseDust(state, seconds, loaded.moveDust as typeof moveDust),
  };
}

function inTower({ village }: State, letter: string): number {
  const columns = Array.from({ length: 25 }, (_, n) =>
    columnAt(village, 17 + (n % 5), 8 + Math.floor(n / 5)),
  );
  return [...columns.join('')].filter((each) => each === letter).length;
}

describe('walkers', () => {
  function highest(overlays: Overlays): number {
    const { run } = setUp('ride', overlays);
    return Math.max(...Array.from({ length: 500 }, () => run(1).walkers[0].z - 101));
  }

  test('a threshold of 99 keeps your feet on the ground', () => {
    expect(highest({})).toBeGreaterThan(10);
    expect(highest(edit('walkers', ['18', '99']))).toBe(0);
  });

  test('the hen goes first', () => {
    const { walkers } = setUp('ride').run(1);
    expect(walkers[1]).toMatchObject({ kind: 'hen', carried: true });
    expect([walkers[0].carried, walkers[4].carried]).toEqual([false, false]);
  });
});

describe('blocks', () => {
  test('tiles go first, then brick, and stone last, unless it is weakened', () => {
    const { state, run } = setUp('tower');
    const whole = [...'tbs'].map((letter) => inTower(state, letter));
    const left = (after: State) => [...'tbs'].map((letter, n) => inTower(after, letter) / whole[n]);
    const [tiles, brick, stone] = left(run(200));
    expect(tiles).toBeLessThan(brick);
    expect(brick).toBeLessThan(stone);
    expect(stone).toBeGreaterThan(0.6);
    expect(left(setUp('tower', edit('materials', ['52', '20'])).run(200))[2]).toBeLessThan(0.3);
  });

  test('the discs cover about 1,700 and nearly 23,000 square metres', () => {
    const area = (peakWind: number) =>
      Math.PI * setUp('sweep', {}, { peakWind }).state.cursor.disc.radius ** 2;
    expect(Math.round(area(38) / 100)).toBe(17);
    expect(Math.ceil(area(90) / 1000)).toBe(23);
  });

  test('a sweep that starts over never gets past the near edge', () => {
    const { cursor, village } = setUp('sweep', edit('restarting-sweep/sweep')).run(200);
    const roofOnWall = (buildings: State['village']) => buildings[1].blocks;
    const untouched = roofOnWall(setUp('sweep').state.village);
    expect(cursor.y - cursor.disc.y).toBeLessThan(-0.75 * cursor.disc.radius);
    expect(roofOnWall(village)).toBe(untouched);
    expect(roofOnWall(setUp('sweep').run(200).village)).not.toBe(untouched);
  });
});

describe('dust', () => {
  test('stays on the grass without the corner flow, by the switch or by the pitfall', () => {
    expect(setUp('grass').dust().aloft).toBeGreaterThan(0.5);
    expect(setUp('grass', {}, { corner: 0 }).dust().aloft).toBe(0);
    expect(setUp('grass', edit('no-corner/vertical')).dust().aloft).toBe(0);
  });

  test('explicit drag blows up light dust, and not the blocks', () => {
    const wrong = setUp('lightDust', edit('explicit-drag/drag'));
    expect(wrong.dust(1).runaways).toBeGreaterThan(100);
    const speeds = wrong.run(200).pieces.map(({ vx, vy, vz }) => Math.hypot(vx, vy, vz));
    expect(speeds.length).toBeGreaterThan(50);
    expect(Math.max(...speeds)).toBeLessThan(60);
    expect(setUp('lightDust').dust(1).runaways).toBe(0);
  });

  test('an outflow sweeps it away from the wall, and reaches walkers and blocks too', () => {
    const [shipped, outward] = [setUp('ride'), setUp('ride', edit('inflow', ['-0.55', '0.55']))];
    expect(outward.dust().aloft).toBeLessThan(shipped.dust().aloft / 2);
    const [before, after] = [shipped.run(60), outward.run(60)];
    expect(after.walkers[1].x).not.toBeCloseTo(before.walkers[1].x, 0);
    expect(after.pieces[0].x).not.toBeCloseTo(before.pieces[0].x, 0);
  });
});

describe('the sandbox', () => {
  function call(exported: string, code: Overlays) {
    const flight = { weather: setUp('dust').state, steps: 1, dt: 0.05, shift: { x: 0, y: 0 } };
    const argument = { pieces: new Float32Array(8), lane: 0, lanes: 1, flight };
    const job = { name: 'call', entry: GROUND_ENTRY, input: { code, exported, argument } };
    return createTestHost('tornado', { msPerClockRead: 1 }).client.run(job, anyOutput);
  }

  test('moves dust with the edits, and names the line that fails', async () => {
    const frozen = await call('moveDust', edit('drag', ['return', 'return 0 *']));
    expect([...frozen.pieces.subarray(3, 6)].map(Math.abs)).toEqual([0, 0, 0]);
    await expect(
      call('moveDust', edit('drag', ['return', 'for (;;);\nreturn'])),
    ).rejects.toMatchObject({
      problem: { kind: 'loop', region: 'tornado/drag', line: 7 },
    });
    await expect(call('nothing', {})).rejects.toMatchObject({
      problem: { kind: 'missing-export' },
    });
  });
});

test.each(['en', 'fr'])('the %s lesson pins the ground beside each of its listings', (locale) => {
  const sections = readText(`content/tornado/${locale}.mdx`).split(/^#+ .*\[#(.+)\]$/m);
  const shown = new Set<string>();
  for (let at = 1; at < sections.length; at += 2) {
    for (const [, id] of sections[at + 1].matchAll(/<Snippet id="(.+?)"/g)) {
      if (!project.regions[project.listings[id].region].file.includes('/ground/')) continue;
      expect(GROUND_SECTIONS).toContain(sections[at]);
      shown.add(id);
    }
  }
  const all = Object.entries(project.listings)
    .filter(([, { region }]) => project.regions[region].file.includes('/ground/'))
    .map(([id]) => id);
  expect([...shown].sort()).toEqual(all.sort());
});
