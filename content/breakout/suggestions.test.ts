// Each test makes the edit that the lesson suggests, and checks the figures that it promises.

import { describe, expect, test } from 'vitest';
import type breakout from '@/games/breakout';
import { forecast } from '@/games/breakout/forecast';
import { solidsOf } from '@/games/breakout/solids';
import type { State } from '@/games/breakout/state';
import { editable } from '@/lib/content/testing';
import { study } from './sweep-study';

const { edit, compile } = editable('breakout');
const load = (overlays = {}) =>
  compile(overlays).load('games/breakout/index.ts').default as typeof breakout;
const original = load();
const overlapOnly = load(edit('overlap-only/move'));

function start(scene: string, speed: number, game = original, changes: Partial<State> = {}) {
  const state = game.init(1, { speed });
  game.scenes[scene](state);
  Object.assign(state, changes);
  /** Plays some ticks, or until a condition holds. */
  function play(until: number | (() => boolean)): State {
    const last = state.ticks + (typeof until === 'number' ? until : 3000);
    const isOver = () => state.outcome !== null || (typeof until !== 'number' && until());
    while (state.ticks < last && !isOver()) game.step(state);
    return state;
  }
  return { state, play };
}

const near = (x: number, y: number) => ({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) });
const rowsBroken = ({ broken }: State) => broken.map(({ brick }) => brick.row);

describe('tunnelling', () => {
  test('at 400, takes the ball through the brick twice, then through the paddle', () => {
    const { state, play } = start('thin', 400, overlapOnly);
    expect(play(3).ball.y).toBe(39.5);
    expect(play(1).ball.y).toBe(31.5);
    play(() => state.lives < 3);
    expect(state).toMatchObject({ lives: 2, broken: [], returnedAt: null });
  });

  /** Of 200 shots that start evenly spread over one jump, the share that meets nothing. */
  function leaks(speed: number, from: number, way: number, past: number): number {
    let through = 0;
    for (let shot = 0; shot < 200; shot++) {
      const ball = { x: 44, y: from - (way * (shot + 0.5) * (speed / 50)) / 200 };
      const { state, play } = start('thin', speed, overlapOnly, {
        ball,
        heading: { x: 0, y: way },
      });
      const isPast = () => way * (state.ball.y - past) > 0 || state.lives < 3;
      play(() => state.heading.y !== way || isPast());
      if (isPast()) through += 1;
    }
    return through / 200;
  }

  test('starts above 300 for a brick, as in the table', () => {
    const shares = [70, 300, 400, 500].map((speed) => leaks(speed, 44.5, -1, 32.5));
    expect(shares).toEqual([0, 0, 0.25, 0.4]);
    expect(leaks(310, 44.5, -1, 32.5)).toBeGreaterThan(0);
  });

  test('starts above 250 for the paddle', () => {
    expect(leaks(250, 80, 1, 93.5)).toBe(0);
    expect(leaks(260, 80, 1, 93.5)).toBeGreaterThan(0);
  });
});

describe('the steps', () => {
  test('graze a brick by half a unit, but only with a margin', () => {
    const { state, play } = start('graze', 70);
    expect(state.ball.x - state.bricks[2].right).toBe(0.5);
    expect(rowsBroken(play(40))).toEqual([5]);
    const thin = load(edit('grow', ['= RADIUS', '= 0']));
    expect(rowsBroken(start('graze', 70, thin).play(40))).toEqual([]);
  });

  test('hit the brick at time 0.125 of the fourth tick', () => {
    const { play } = start('thin', 400);
    expect(rowsBroken(play(3))).toEqual([]);
    expect(play(1).trail[0]).toEqual([near(44, 39.5), near(44, 38.5), near(44, 45.5)]);
  });

  test('bounce off thin air, without the test that the stays overlap', () => {
    expect(rowsBroken(start('past', 70).play(35))).toEqual([]);
    const blind = load(edit('sweep', ['if (enter >= exit) return null;', '']));
    const { state, play } = start('past', 70, blind);
    play(() => state.heading.y > 0);
    expect(rowsBroken(state)).toEqual([5]);
    expect(state.ball.x - state.broken[0].brick.right).toBeGreaterThan(10);
  });

  test('take the brick behind, at time 0.625, with the comparison reversed', () => {
    expect(rowsBroken(start('wall', 400).play(4))).toEqual([5]);
    const latest = load(edit('first-hit', ['time < first', 'time > first']));
    const state = start('wall', 400, latest).play(4);
    expect(rowsBroken(state)).toEqual([4]);
    expect(state.trail[0][1]).toEqual(near(44, 39.5 - 0.625 * 8));
  });

  test('reflect off the wall, or slide up it and stop', () => {
    expect(start('slant', 70).play(30).heading).toEqual(near(-0.6, -0.8));
    const sliding = load(edit('reflect', ['2', '1']));
    const state = start('slant', 70, sliding).play(200);
    expect(state).toMatchObject({ ball: near(98.5, 38.5), heading: near(0, 0) });
  });

  test('bounce twice in the fourth tick, or reach the ceiling in the fifth', () => {
    const path = [near(96.1, 6.3), near(98.5, 3.1), near(97.3, 1.5), near(96.1, 3.1)];
    expect(start('corner', 400).play(4).trail[0]).toEqual(path);
    const { play } = start('corner', 400, load(edit('move', ['= 8', '= 1'])));
    expect(play(4).ball).toEqual(path[1]);
    expect(play(1).ball).toEqual(path[2]);
  });

  test('leave the paddle at about 45°, and far flatter with a lean of 6', () => {
    const degrees = (game: typeof breakout) => {
      const { x, y } = start('edge', 70, game).play(29).heading;
      return (Math.atan2(x, -y) * 180) / Math.PI;
    };
    expect(Math.abs(degrees(original) - 45)).toBeLessThan(1.5);
    expect(degrees(load(edit('aim', ['1.5', '6'])))).toBeGreaterThan(75);
  });

  test('go up and down for ever, but only with no wobble', () => {
    expect(start('plumb', 70).play(1000).lives).toBeLessThan(3);
    const state = start('plumb', 70, load(edit('aim', ['0.05', '0']))).play(3000);
    expect(state).toMatchObject({ lives: 3, score: 0, ball: { x: 50 } });
  });
});

describe('the rest', () => {
  test('a brick 0.2 thick stops the fastest ball', () => {
    const threads = load(edit('bricks', ['top + 3', 'top + 0.2']));
    expect(rowsBroken(start('wall', 500, threads).play(4))).toEqual([5]);
  });

  test('a straight trip is over 70 ticks, two turns of the forecast, 2,600 sweeps a second', () => {
    const { state, play } = start('wall', 70, original, { ball: { x: 44, y: 88.5 } });
    expect(forecast(state)).toEqual([near(44, 88.5), near(44, 38.5), near(44, 88.5)]);
    expect(50 * solidsOf(state).length).toBe(2550);
    expect(play(() => state.returnedAt !== null).ticks).toBe(72);
  });

  test('a piercing shot is worth 21, and can take several bricks in a tick', () => {
    const { state, play } = start('wall', 500, load(edit('piercing/bounce')));
    expect(rowsBroken(play(3))).toEqual([5, 4]);
    expect(play(() => state.heading.y > 0).score).toBe(21);
  });
});

test.each([
  [9, 21, 29, 3, { verdict: 'hit', face: 'bottom', tunnels: true, stays: { x: { enter: 0.2 } } }],
  [2, 12, 20, 12, { verdict: 'hit', face: 'left', tunnels: false }],
  [2, 14, 14, 2, { verdict: 'beside' }],
  [13, 22, 13, 2, { verdict: 'beside' }],
  [20, 22, 20, 18, { verdict: 'later' }],
  [20, 18, 20, 22, { verdict: 'behind' }],
  [20, 12, 20, 22, { verdict: 'inside' }],
])('the figure judges the path from (%i, %i) to (%i, %i)', (x, y, endX, endY, expected) => {
  expect(study({ x, y }, { x: endX, y: endY })).toMatchObject(expected);
});
