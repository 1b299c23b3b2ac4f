// Each test makes the edit that the lesson suggests, and checks the figures that it promises.

import { describe, expect, it } from 'vitest';
import { follow } from '@/games/lander/camera';
import type { Instruments } from '@/games/lander/hud';
import type { poseAt } from '@/games/lander/pose';
import type { State } from '@/games/lander/state';
import { WORLDS } from '@/games/lander/variants/worlds';
import { editable } from '@/lib/content/testing';
import type { Overlays, RunConfig } from '@/lib/engine/event-log';
import type { Game, View } from '@/lib/engine/game';
import { advanceMoment, type Program } from '@/lib/engine/simulation';
import { startGame } from '@/lib/engine/testing';
import { CLOCK_FILE } from '@/lib/runtime/sources';
import { shownSize } from './conditions';

const { edit, compile } = editable('lander');
const SEEDS = Array.from({ length: 30 }, (_, seed) => seed);

function setUp(config: Partial<RunConfig>, overlays: Overlays = {}) {
  const modules = compile(overlays);
  const game = modules.load('games/lander/index.ts').default as Game;
  const spendTime = modules.load(CLOCK_FILE).spendTime as Program['spendTime'];
  const moment = startGame(game, config);
  const state = moment.state as State;
  const read = () => ({ ...(game.hud(state) as Instruments), outcome: state.outcome });

  function fly(ticks = 20_000, pilot = () => {}) {
    let tick = 0;
    for (; tick < ticks && !state.outcome; tick++) {
      pilot();
      game.step(state);
    }
    return { ...read(), seconds: (tick * game.tickMs(state)) / 1000 };
  }

  function autoland() {
    let switches = 0;
    const end = fly(20_000, () => {
      for (const input of game.autopilot(state)) {
        game.input(state, input);
        if (input.button === 'up') switches += 1;
      }
    });
    return { ...end, switchesPerSecond: switches / end.seconds };
  }

  function stall(time: number) {
    advanceMoment({ game, spendTime }, moment, { changes: [], time, autopilot: false });
    return read();
  }

  const burn = (ticks: number) => fly(ticks, () => (state.held.up = true));
  return { state, modules, fly, burn, autoland, stall };
}

describe('the steps', () => {
  it('turn a crash at 4.1 m/s into a landing at 2.3, with less gravity', () => {
    const before = setUp({ scene: 'drop' }).fly();
    const after = setUp(
      { scene: 'drop' },
      edit('gravity', ['state.settings.gravity', '0.5']),
    ).fly();
    expect([before.outcome, before.verticalSpeed.toFixed(1)]).toEqual(['crashed', '4.1']);
    expect([after.outcome, after.verticalSpeed.toFixed(1)]).toEqual(['landed', '2.3']);
  });

  it('throw the craft clear of the hills, or straight up without its x line', () => {
    for (const seed of SEEDS) {
      expect(setUp({ scene: 'arc', seed }).fly()).toMatchObject({
        horizontalSpeed: 4,
        padOk: true,
      });
    }
    const { state, fly } = setUp({ scene: 'arc' }, edit('move', ['state.x += state.vx * dt;', '']));
    const { x } = state;
    expect([fly().horizontalSpeed, state.x]).toEqual([4, x]);
  });

  it('leave 10.9 m after ten steps of a second', () => {
    const end = setUp({ scene: 'fall' }, edit('step', ['120', '1'])).fly(10);
    expect(end.altitude).toBeCloseTo(10.9, 9);
    expect(end.verticalSpeed).toBeCloseTo(16.2, 9);
  });

  it('gain 2 m/s of drift a second at 30°, and dive without the minus sign', () => {
    expect(setUp({ scene: 'leaning' }).burn(120).horizontalSpeed).toBeCloseTo(2, 6);
    const dive = setUp({ scene: 'leaning' }, edit('thrust', ['-cos', 'cos'])).burn(600);
    expect(dive.outcome).toBe('crashed');
  });

  it.each([42, 45, 48])('land on 7 s of fuel, braking from %d m', (height) => {
    const { state, fly } = setUp({ scene: 'lowFuel' });
    let braking = false;
    const end = fly(20_000, () => {
      braking ||= state.terrain.pads[0].y - 3 - state.y < height;
      state.held.up = braking && state.vy > (state.held.up ? 2.4 : 2.9);
    });
    expect(end.outcome).toBe('landed');
  });

  it('keep the tank full without the subtraction', () => {
    const endless = edit('fuel', ['state.fuel -= burn;', '']);
    expect(setUp({ scene: 'lowFuel' }, endless).burn(1200).fuel).toBe(7);
  });

  it('give dunes or needles, by roughness', () => {
    const [dunes, usual, needles] = ['0.2', '0.6', '0.9'].map((roughness) => {
      const { ground } = setUp({}, edit('hills', ['0.6', roughness])).state.terrain;
      return ground.slice(1).reduce((climb, y, i) => climb + Math.abs(y - ground[i]), 0);
    });
    expect(dunes).toBeLessThan(0.8 * usual);
    expect(needles).toBeGreaterThan(1.5 * usual);
  });

  it('land the drop on stronger legs, with a green instrument', () => {
    const end = setUp({ scene: 'drop' }, edit('landing', ['vertical: 3', 'vertical: 5'])).fly();
    expect(end).toMatchObject({ outcome: 'landed', verticalOk: true, verticalLimit: 5 });
  });

  it('make the engine flutter when the autopilot has no slack', () => {
    expect(setUp({}).autoland().switchesPerSecond).toBeLessThan(2);
    const fluttering = setUp({}, edit('autopilot', ['0.5', '0'])).autoland();
    expect(fluttering.switchesPerSecond).toBeGreaterThan(24);
  });
});

describe('the pitfalls', () => {
  it('fall in 7.9 s per frame, and in 11.1 s per second', () => {
    expect(setUp({ scene: 'fall' }, edit('per-frame/move')).fly().seconds).toBeCloseTo(7.9, 1);
    expect(setUp({ scene: 'fall' }).fly().seconds).toBeCloseTo(11.1, 1);
  });

  it('wreck the craft in one late frame, unless time is capped', () => {
    const uncapped = setUp({ scene: 'fall' }, edit('unbounded/reserve'));
    expect(uncapped.stall(12_000).outcome).toBe('crashed');
    expect(setUp({ scene: 'fall' }).stall(12_000).altitude).toBeCloseTo(100, 1);
  });

  it('give no drift when thrust always points up', () => {
    const end = setUp({ scene: 'leaning' }, edit('always-up/thrust')).burn(120);
    expect(end.horizontalSpeed).toBe(0);
  });

  it('approve a skid to the left when the speed is signed', () => {
    expect(setUp({ scene: 'skid' }, edit('signed-speed/landing')).fly().outcome).toBe('landed');
    expect(setUp({ scene: 'skid' }).fly()).toMatchObject({ outcome: 'crashed', padOk: true });
  });
});

describe('the customisations', () => {
  it('can be landed from orbit', () => {
    const orbit = edit('state', ['vx: 3', 'vx: 12'], ['36', '110']);
    for (const seed of SEEDS) expect(setUp({ seed }, orbit).autoland().outcome).toBe('landed');
  });

  it('bring the camera closer', () => {
    const { state, modules } = setUp({ scene: 'drop' }, edit('camera', ['56', '25']));
    const closer = modules.load('games/lander/camera.ts').follow as typeof follow;
    const view = { width: 6, height: 5 } as View<unknown>;
    expect(closer(state, state.terrain, view).height).toBeLessThan(26);
  });

  it('glide between four steps a second, unless the fraction is fixed', () => {
    const slow = edit('step', ['120', '4']);
    const jerky = { ...slow, ...edit('pose', ['return', 'fraction = 1; return']) };
    const [glide, jump] = [slow, jerky].map((overlays) => {
      const { state, modules, fly } = setUp({ scene: 'arc' }, overlays);
      const pose = modules.load('games/lander/pose.ts').poseAt as typeof poseAt;
      fly(1);
      return state.x - pose(state, 0.5).x;
    });
    expect([glide, jump]).toEqual([0.5, 0]);
  });

  it('leave about four seconds on Earth', () => {
    for (const seed of SEEDS) {
      expect(Math.round(setUp({ seed, settings: WORLDS.earth }).fly().seconds)).toBe(4);
    }
  });
});

it('never shows a failed value as equal to its limit', () => {
  expect(shownSize(-3.001, 3, 0.01).toFixed(2)).toBe('3.01');
  expect(shownSize(2.999, 3, 0.01).toFixed(2)).toBe('3.00');
});
