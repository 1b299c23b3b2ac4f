import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import lander from '@/games/lander';
import snake from '@/games/snake';
import { playRun } from './bot';
import { MAX_INPUTS, MAX_RUN_MS } from './contract';
import { judge } from './judge';
import { packInputs, unpackInputs } from './packed-inputs';

const press = (tick, button, down = true) => ({ tick, button, down });
const inOrder = (inputs) => inputs.toSorted((a, b) => a.tick - b.tick);

describe('Snake', () => {
  test('left alone, goes from column 8 to the wall in ten moves of 150 ms', () => {
    const judged = judge(snake, { seed: 1, inputs: [] });
    expect(judged).toMatchObject({ fault: null, score: 0, ticks: 10, durationMs: 1500 });
  });

  test('eats the first fruit on move 8, and is 6 ms faster for the six moves left', () => {
    const judged = judge(snake, { seed: 1, inputs: [press(4, 'up')] });
    expect(judged).toMatchObject({ score: 1, ticks: 14, durationMs: 8 * 150 + 6 * 144 });
  });

  test('ignores releases, and inputs after the end', () => {
    const inputs = [press(2, 'up', false), press(10, 'up'), press(99, 'left')];
    expect(judge(snake, { seed: 1, inputs })).toMatchObject({ ticks: 10, inputs: [] });
  });

  test('is unfinished one tick before its end', () => {
    expect(judge(snake, { seed: 1, inputs: [], ticks: 9 }).fault).toBe('unfinished');
    expect(judge(snake, { seed: 1, inputs: [], ticks: 10 }).fault).toBeNull();
  });

  test('may circle for an hour, and no longer', () => {
    const turns = ['down', 'left', 'up', 'right'];
    const circle = (count) =>
      Array.from({ length: count }, (_, turn) => press(2 * turn, turns[turn % 4]));
    expect(judge(snake, { seed: 1, inputs: circle(11_990) }).fault).toBeNull();
    expect(judge(snake, { seed: 1, inputs: circle(12_004) }).fault).toBe('too-long');
  });

  test('can be won well within the limits', () => {
    const run = playRun(snake, 7);
    const { score, durationMs } = judge(snake, run);
    expect(score).toBe(18 * 18 - 2);
    expect(durationMs).toBeLessThan(MAX_RUN_MS / 2);
    expect(run.inputs.length).toBeLessThan(MAX_INPUTS / 2);
  });
});

describe('Lander', () => {
  const run = playRun(lander, 20_820);
  const flown = judge(lander, run);

  test('scores the 20 seconds of fuel, less the time that Up was held', () => {
    const edges = run.inputs.filter(({ button }) => button === 'up').map(({ tick }) => tick);
    let heldTicks = 0;
    for (let i = 0; i < edges.length; i += 2) heldTicks += (edges[i + 1] ?? run.ticks) - edges[i];
    expect(flown.fault).toBeNull();
    expect(flown.score).toBeCloseTo(20 - heldTicks / 120, 9);
  });

  test('does not rank a crash', () => {
    expect(judge(lander, { seed: 1, inputs: [] }).fault).toBe('not-ranked');
  });

  const heldAt = (tick, name) =>
    run.inputs.findLast((input) => input.button === name && input.tick <= tick)?.down ?? false;
  const isIdle = (from, to) =>
    ['up', 'left', 'right'].every((button) => !heldAt(from, button)) &&
    !run.inputs.some(({ tick }) => tick >= from && tick <= to);

  const PADDINGS = {
    repeat: (tick, button) => [press(tick, button, heldAt(tick, button))],
    blink: (tick, button) =>
      [!heldAt(tick, button), heldAt(tick, button)].map((down) => press(tick, button, down)),
    unknown: (tick) => [press(tick, 'down')],
    late: (tick, button) => [press(run.ticks + tick, button)],
    wiggle: (tick) =>
      isIdle(tick, tick + 2)
        ? [
            press(tick, 'left'),
            press(tick + 1, 'left', false),
            press(tick + 1, 'right'),
            press(tick + 2, 'right', false),
          ]
        : [],
  };

  test.each(Object.entries(PADDINGS))('sees through a copy padded by: %s', (_, pad) => {
    const ticks = fc.integer({ min: 0, max: run.ticks - 5 });
    const property = fc.property(ticks, fc.constantFrom('up', 'left', 'right'), (tick, button) => {
      const padding = pad(tick, button);
      fc.pre(padding.length > 0);
      const inputs = inOrder([...run.inputs, ...padding]);
      expect(judge(lander, { ...run, inputs }).effects).toEqual(flown.effects);
    });
    fc.assert(property, { seed: 1, numRuns: 15 });
  });

  test('tells apart a flight with one more tick of thrust', () => {
    const first = run.inputs.findIndex(({ button, down }) => button === 'up' && !down);
    const later = { ...run.inputs[first], tick: run.inputs[first].tick + 1 };
    const inputs = inOrder(run.inputs.with(first, later));
    expect(judge(lander, { ...run, inputs }).effects).not.toEqual(flown.effects);
  });
});

test('inputs come back from storage as they went in', () => {
  expect(packInputs([press(3, 'up'), press(15, 'up', false)])).toBe('3U12u');
  const input = fc.record({
    tick: fc.nat(500_000),
    button: fc.constantFrom('up', 'down', 'left', 'right'),
    down: fc.boolean(),
  });
  const property = fc.property(fc.array(input).map(inOrder), (inputs) => {
    expect(unpackInputs(packInputs(inputs))).toEqual(inputs);
  });
  fc.assert(property, { seed: 1 });
});
