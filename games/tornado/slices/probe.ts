import type { Hud, Readout } from '@/lib/engine/game';
import { DAMAGE_REACH, edge } from '../field/edge';
import { inflow } from '../field/inflow';
import { length } from '../field/maths';
import { columnShare, layerShare } from '../field/place';
import { decay, swirl } from '../field/swirl';
import type { Term, Tornado } from '../field/tornado';
import { travel } from '../field/travel';
import {
  core,
  corner,
  hollow,
  profile,
  ring,
  vertical,
} from '../field/vertical';
import { windAt } from '../field/wind';
import { measureOnCut } from './measure';
import { QUANTITIES } from './settings';
import { sightOf, type Sight } from './sight';
import { tornadoesOf, tornadoIn, type State } from './state';

function aside(digits: number, unit: string, names: string) {
  const readout = { digits, unit, aside: true };
  return Object.fromEntries(
    names.split(' ').map((name) => [name, readout]),
  );
}

const WIND = { digits: 1, unit: 'm/s' };

export const READOUTS: Record<string, Readout> = {
  ...Object.fromEntries(QUANTITIES.map((name) => [name, WIND])),
  ...aside(1, 'm', 'radius column depth'),
  ...aside(1, 'm/s', 'around inflow travel up satellites gusts'),
  ...aside(0, 'm/s', 'atAxis atWall atReach'),
  ...aside(2, '', 'radii height layer decay fade'),
  ...aside(2, '', 'ring hollow core profile corner'),
};

/** The wind at the probe, and the selected tornado's terms there. */
export function hud(state: State): Hud {
  const sight = sightOf(state.settings);
  const { probe, axis } = sight;
  const tornado = tornadoIn(state, state.settings.selected);
  const all = tornadoesOf(state);
  const parts = QUANTITIES.map((quantity) => [
    quantity,
    measureOnCut({ ...sight, quantity }, all, probe.along, probe.z),
  ]);
  const onCut = (radii: number) =>
    measureOnCut(sight, all, radii * tornado.radius, probe.z);
  const readings: Record<string, number> = {
    ...Object.fromEntries(parts),
    ...terms(tornado, sight),
    atAxis: onCut(0),
    atWall: onCut(1),
    atReach: onCut(DAMAGE_REACH),
  };

  // A field may fail at one point, as in the pitfall on the axis, and
  // the probe then says so. One that fails on the wall is refused.
  const shown = Object.entries(readings).map(([name, value]) => [
    name,
    Number.isFinite(value) ? value : String(value),
  ]);
  const { radius, column, ground } = tornado;
  const onWall = windAt(
    tornado,
    axis.x + radius,
    axis.y,
    ground + 1,
  );
  return {
    ...Object.fromEntries(shown),
    radius,
    column,
    depth: tornado.layer,
    wallSpeed: length(onWall.x, onWall.y, onWall.z),
  };
}

function terms(tornado: Tornado, { probe }: Sight) {
  const { peakWind, on } = tornado;
  const radii = Math.abs(probe.along) / tornado.radius;
  const above = probe.z - tornado.ground;
  const height = columnShare(tornado, above);
  const layer = layerShare(tornado, above);
  const around = swirl(peakWind, radii, height);
  const pace = Math.hypot(tornado.travelX, tornado.travelY);

  /** How much wind a term adds at the probe. */
  function effect(term: Term): number {
    const without = { ...tornado, on: { ...on, [term]: 0 } };
    const [a, b] = [tornado, without].map((each) =>
      windAt(each, probe.x, probe.y, probe.z),
    );
    return length(a.x - b.x, a.y - b.y, a.z - b.z);
  }

  return {
    radii,
    height,
    layer,
    decay: decay(radii),
    around: on.swirl * around,
    inflow: on.inflow * inflow(around, height),
    travel: on.travel * travel(pace, radii),
    ring: ring(radii),
    hollow: hollow(peakWind),
    core: on.core * core(peakWind, radii),
    profile: profile(height),
    corner: on.corner * corner(layer),
    up: vertical(tornado, radii, height, layer),
    satellites: effect('satellites'),
    gusts: effect('gusts'),
    fade: edge(tornado, radii, above),
  };
}
