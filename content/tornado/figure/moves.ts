// What each gesture on the figure does, as the settings that it changes.

import { DAMAGE_REACH, REACH } from '@/games/tornado/field/edge';
import { clamp, OWN_SETTINGS, RANGES, SLOTS, slotsInUse } from '@/games/tornado/slices/settings';
import { sightOf } from '@/games/tornado/slices/sight';
import type { Point, Settings } from '@/lib/engine/game';

/** The selected tornado's measurements in metres, as the running code works them out. */
export interface Size {
  radius: number;
  layer: number;
}

const turn = (degrees: number) => ((Math.round(degrees) % 360) + 360) % 360;

/** Keeps each value within its range, and short enough to read. */
function bounded(changes: Settings): Settings {
  const entries = Object.entries(changes).map(([name, value]) => [
    name,
    Number(clamp(value, RANGES[name].min, RANGES[name].max).toFixed(2)),
  ]);
  return Object.fromEntries(entries);
}

/** Points the vertical slice at a place on the horizontal one. */
export function aimAt(settings: Settings, { x, y }: Point): Settings {
  const { axis } = sightOf(settings);
  return { bearing: turn((Math.atan2(x - axis.x, y - axis.y) * 180) / Math.PI) };
}

/** The vertical slice follows the probe by the shorter way round, so that it never flips. */
export function probeOnPlan(settings: Settings, point: Point): Settings {
  const { axis, cut } = sightOf(settings);
  const [east, north] = [point.x - axis.x, point.y - axis.y];
  const isAhead = east * cut.x + north * cut.y >= 0;
  const distance = Math.hypot(east, north);
  if (distance < settings.span / 100) return { distance: 0 };
  return bounded({
    bearing: turn(aimAt(settings, point).bearing + (isAhead ? 0 : 180)),
    distance: isAhead ? distance : -distance,
  });
}

export function probeAlong({ span }: Settings, along: number): Settings {
  return bounded({ distance: clamp(along, -span, span) });
}

export function cutAt(settings: Settings, z: number): Settings {
  const { altitude, ground } = sightOf(settings);
  return bounded({ height: Math.min(z, altitude[1]) - ground });
}

/** A round length near a fortieth of `extent`: what one key press moves. */
export function stride(extent: number): number {
  return niceStep(extent / 40);
}

/** The first of 1, 2, 5, 10, 20… (or their tenths) that is at least `least`. */
export function niceStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((digit) => digit * power >= least) ?? 10);
}

export function nudgeProbe(settings: Settings, { x, y }: Point): Settings {
  const { probe, altitude } = sightOf(settings);
  const next = (value: number, step: number, way: number) =>
    (Math.round(value / step) + way) * step;
  if (x) return probeAlong(settings, next(probe.along, stride(settings.span), x));
  const step = stride((altitude[1] - altitude[0]) / 2);
  return cutAt(settings, settings.ground + next(probe.z - settings.ground, step, y));
}

export function turnCut(settings: Settings, way: number): Settings {
  return { bearing: turn(settings.bearing + 5 * way) };
}

function centred(settings: Settings): Settings {
  const { axis } = sightOf(settings);
  return { centreX: axis.x, centreY: axis.y };
}

export const ZOOM_STEP = 1.5;

export function zoom(settings: Settings, factor: number): Settings {
  const { span, rise } = settings;
  return bounded({ ...centred(settings), span: span / factor, rise: rise / factor });
}

export const FRAMINGS = ['whole', 'core', 'corner'] as const;

export function frame(
  settings: Settings,
  size: Size,
  framing: (typeof FRAMINGS)[number],
): Settings {
  const radii = { whole: REACH + 0.7, core: DAMAGE_REACH + 1, corner: 2.2 }[framing];
  const changes = { ...centred(settings), span: radii * size.radius, rise: 1 };
  if (framing !== 'corner') return bounded(changes);

  const [floor, roof] = sightOf({ ...settings, rise: 1 }).altitude;
  const rise = (3 * size.layer) / (roof - floor);
  return bounded({ ...changes, rise, distance: size.radius, height: size.layer / 3 });
}

/** Zooms out only as far as it must to keep the core wall in sight. */
export function setPeakWind(settings: Settings, { radius }: Size, peakWind: number): Settings {
  const name = `peakWind${settings.selected}`;
  const grown = radius * (peakWind / settings[name]) ** settings.radiusGrowthExponent;
  return bounded({ [name]: peakWind, span: Math.max(settings.span, 1.6 * grown) });
}

export function moveTornado(slot: number, { x, y }: Point): Settings {
  return bounded({
    selected: slot,
    [`x${slot}`]: x,
    [`y${slot}`]: y,
  });
}

/** Adds a copy of the selected tornado, in the emptiest corner of the view. */
export function addTornado(settings: Settings, { radius }: Size): Settings {
  const used = slotsInUse(settings);
  const slot = SLOTS.find((each) => !used.includes(each));
  if (slot === undefined) return {};

  const span = Math.max(settings.span, 5 * radius);
  const room = ({ x, y }: Point) =>
    Math.min(...used.map((each) => Math.hypot(x - settings[`x${each}`], y - settings[`y${each}`])));
  const [place] = [1, 3, 5, 7]
    .map((eighth) => ({
      x: Math.round(settings.centreX + 0.8 * span * Math.cos((eighth * Math.PI) / 4)),
      y: Math.round(settings.centreY + 0.8 * span * Math.sin((eighth * Math.PI) / 4)),
    }))
    .sort((a, b) => room(b) - room(a));
  const copied = OWN_SETTINGS.map((name) => [name + slot, settings[name + settings.selected]]);
  return bounded({
    ...Object.fromEntries(copied),
    ...moveTornado(slot, place),
    [`present${slot}`]: 1,
    span,
  });
}

/** The last tornado stays. */
export function removeTornado(settings: Settings, slot: number): Settings {
  const [other] = slotsInUse(settings).filter((each) => each !== slot);
  if (other === undefined) return {};
  const selected = settings.selected === slot ? other : settings.selected;
  return { [`present${slot}`]: 0, selected };
}
