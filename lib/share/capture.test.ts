import fc from 'fast-check';
import { expect, test } from 'vitest';
import lander from '@/games/lander';
import snake from '@/games/snake';
import { Edits } from '../editing/edits';
import {
  createKeyInput,
  createPointerInput,
  playFor,
  seekTo,
  settled,
  swapTo,
} from '../engine/testing';
import { createTestHost, readState } from '../worker/testing';
import { capture } from './capture';
import { contentsOf } from './contents';
import { readLink } from './link';
import { replayLink } from './replay-link';

const hosts = {
  lander: createTestHost('lander', { msPerClockRead: 0.1 }),
  snake: createTestHost('snake', { msPerClockRead: 0.1 }),
};
const games = { lander, snake };

async function sender(name) {
  const { project, createPlayer } = hosts[name];
  const player = createPlayer(games[name], 5);
  const edits = new Edits(project, null);
  await settled(player);
  const swap = () => swapTo(player, edits.overlays());
  return {
    player,
    edits,
    swap,
    edit(id, old, text) {
      expect(project.listings[id].text).toContain(old);
      edits.edit(id, project.listings[id].text.replace(old, text));
      return swap();
    },
    share: (extent = 'run') => capture(edits, player, `games/${name}/index.ts`, extent),
  };
}

async function open(name, link) {
  const { project, createPlayer } = hosts[name];
  const contents = contentsOf(link, project);
  const edits = new Edits(project, null);
  edits.set({ ...edits.initial, drafts: contents.drafts, variants: contents.variants });
  const player = createPlayer(games[name], 99);
  await swapTo(player, edits.overlays());
  return { player, contents, isExact: await replayLink(link, project, player) };
}

async function readStateAt(player, tick) {
  await seekTo(player, tick);
  return readState(player.run.runner);
}

test('a link opens its exact moment and past, through presses, sliders, edits and rewinds', async () => {
  const move = fc.oneof(
    fc.record({ button: fc.constantFrom('up', 'left'), down: fc.boolean() }),
    fc.record({ wind: fc.constantFrom(-0.2, 0.3) }),
    fc.record({ gravity: fc.constantFrom('state.settings.gravity', '1', 'Math.random()') }),
    fc.record({ field: fc.constantFrom('a', 'b') }),
    fc.record({ back: fc.nat(40) }),
  );
  const script = fc.array(fc.tuple(move, fc.constantFrom(0, 1, 30)), { minLength: 4 });

  await fc.assert(
    fc.asyncProperty(script, fc.constantFrom(0, 1, 30), async (moves, back) => {
      const { player, edit, share } = await sender('lander');
      for (const [move, ticks] of moves) {
        if ('button' in move) await player.input(move);
        else if ('wind' in move) await player.changeSetting('wind', move.wind);
        else if ('gravity' in move)
          await edit('lander/gravity', 'state.settings.gravity', move.gravity);
        else if ('field' in move) await edit('lander/state', 'vx: 3,', `vx: 3, ${move.field}: 1,`);
        else {
          await readStateAt(player, player.run.end.tick - move.back);
          await player.takeOver();
        }
        for (let tick = 0; tick < ticks; tick++) await player.step();
      }
      const state = await readStateAt(player, player.run.end.tick - back);
      const { fragment, extent, tick } = await share();
      const { player: visitor, isExact } = await open('lander', readLink(fragment));
      expect([extent, isExact, visitor.run.end.tick]).toEqual(['run', true, tick]);
      expect(await readState(visitor.run.runner)).toEqual(state);
      expect(visitor.run.runner).not.toBe(visitor.pageRunner);
      expect(visitor.run.code).toEqual(player.run.code);

      const { x, y, fuel } = await readStateAt(player, tick >> 1);
      expect(await readStateAt(visitor, tick >> 1)).toMatchObject({ x, y, fuel });
    }),
    { numRuns: 30 },
  );
});

test('a minute of Snake fits in a short link, and a variant is not code of the sender', async () => {
  const { player, edits, swap, share } = await sender('snake');
  await player.setAutopilot(true);
  await playFor(player, 60);
  expect((await share()).fragment.length).toBeLessThan(450);

  edits.switchVariants(['golden']);
  await swap();
  await playFor(player, 1);
  const { contents, isExact } = await open('snake', readLink((await share()).fragment));
  expect([contents.variants, contents.passages, isExact]).toEqual([['golden'], [], true]);
});

test('code that was undone still shows, and a run past the limit leaves its last moment', async () => {
  const { player, edit, share } = await sender('lander');
  await player.restart({ settings: { gravity: 0 } });
  await edit('lander/gravity', 'state.settings.gravity', '0.123');
  await player.step();
  await edit('lander/gravity', 'state.settings.gravity', 'state.settings.gravity');
  const { contents } = await open('lander', readLink((await share()).fragment));
  expect(contents.passages).toMatchObject([
    { text: expect.stringContaining('0.123'), earlier: true },
  ]);

  await player.restart();
  player.controls.pending = Array.from({ length: 9000 }, (_, i) => ({
    setting: 'wind',
    value: Math.sin(i) / 2,
  }));
  await player.step();
  const { fragment, extent } = await share();
  expect([extent, (await open('lander', readLink(fragment))).isExact]).toEqual(['moment', true]);
});

test('a link from an older lesson opens what it can, and settings come back within range', async () => {
  const { player, edit, share } = await sender('lander');
  await edit('lander/gravity', 'state.settings.gravity', '3');
  await playFor(player, 1);
  const link = readLink((await share()).fragment);
  link.drafts['lander/gravity'].base = 'older';
  link.drafts['lander/gone'] = { text: 'throw 1', base: 'older' };
  link.parts[0].code['lander/gone'] = 'throw 1';
  link.variants.push('gone');
  link.origin.scene = 'gone';
  const older = await open('lander', link);
  expect([older.isExact, older.contents.outdated]).toEqual([true, true]);
  expect(older.contents.passages.map(({ id }) => id)).toEqual(['lander/gravity', 'lander/gone']);

  link.origin.settings = { thrust: 1e9 };
  const altered = await open('lander', link);
  expect([altered.isExact, altered.player.display.settings]).toEqual([false, { thrust: 20 }]);
  expect(() => contentsOf(link, hosts.snake.project)).toThrow('elsewhere');
});

test('a link carries keys, pointers and the draw calls that changed a variable', async () => {
  const { player, edit, share } = await sender('snake');
  const listeners = `
    const received = [];
    for (const type of ['keydown', 'keyup', 'pointerdown', 'pointermove', 'pointerup']) {
      addEventListener(type, (event) => received.push(type + ' ' + (event.key ?? event.clientX)));
    }`;
  await edit(
    'snake/step',
    'export function step(state: State): void {',
    `${listeners}
    export function step(state: State): void { state.score = received.join();`,
  );
  await edit('snake/draw', '): void {', '): void { state.drawCount = (state.drawCount ?? 0) + 1;');

  const inputs = [
    createKeyInput('a', true),
    createPointerInput('down', { x: 0.1 }),
    createPointerInput('move', { x: 0.2, buttons: 1 }),
    createKeyInput('a', false),
    createPointerInput('up', { x: 0.2 }),
  ];
  for (const input of inputs) {
    await player.input(input);
    await player.step();
  }
  const { score } = player.display.hud;
  expect(score).toBe('keydown a,pointerdown 9,pointermove 18,keyup a,pointerup 18');
  const link = readLink((await share()).fragment);
  const events = link.parts.flatMap((part) => part.events);
  expect(events.filter((event) => !('screen' in event))).toMatchObject(inputs);
  expect(events.filter((event) => 'screen' in event).length).toBeGreaterThanOrEqual(inputs.length);

  const { player: visitor, isExact } = await open('snake', link);
  expect([isExact, visitor.display.hud.score]).toEqual([true, score]);
});

/** Made in Chromium, with presses, a slider and an edit in mid-flight. Never change it. */
const VERSION_1 =
  'share=1.zVJLTsMwEL3KaFZQrPzTNkFds2IFu9KFkzipRetEthtaRbkLS-7RizEOVQWCAyCNbGtm3pt5Tx5QKKtPmGPD98L4O64qoX1J59GzBhlWmtf0yAe81BrNe2kJMqAVR0tQcexabaE-qNLKVgHvut3p4avtxlhuRQ5P7mJQ2RzUYV8IfZtD38oKhhcFULbKWLgwwwpibxGCP4NHrg2D8zt04gCdPn8YmPn3DjHRev0J7lZX3IzoqTjS1gU3gjYriipNkiIq02yB48iw51py5fSsNwxbLRupnBIjRIV5EmbBMkuXMaOEtVI1TrjD1VIb-yzLV8wDhh3XE8WAZVvRnIE6RE9OTj41vHPFgM2XLqKAJpVbrhrh0iELWMqSDUEs8VEqisORXal-2fz_7P1bbTyn-CF1jW_0kZAFXpRuGAn_Jjqbj9S75WZLCnkW1GGRFjh-Ag.e3a5f74c';

test('a link of the first release still opens, at the altitude that its sender saw', async () => {
  const { player, contents, isExact } = await open('lander', readLink(VERSION_1));
  expect(contents.drafts['lander/gravity'].text).toContain('3.71 /* Mars, à peu près */');
  expect([player.run.end.tick, player.display.settings]).toEqual([327, { wind: 0.25 }]);
  // If Lander's rules change on purpose, so do these two, and visitors are told.
  expect([isExact, player.display.hud.altitude]).toEqual([true, 90.22730728856622]);
});
