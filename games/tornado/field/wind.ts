import { edge } from './edge';
import { gust, gustSize } from './gusts';
import { inflow } from './inflow';
import { length } from './maths';
import { columnShare, direction, layerShare } from './place';
import {
  nearestSatellite,
  ORBIT,
  satellite,
  SIZE,
} from './satellites';
import { swirl } from './swirl';
import type { Tornado } from './tornado';
import { travel } from './travel';
import { vertical } from './vertical';

/** In m/s: x toward the east, y toward the north, z upward. */
export interface Wind {
  x: number;
  y: number;
  z: number;
}

// #region wind
export function windAt(
  tornado: Tornado,
  x: number,
  y: number,
  z: number,
): Wind {
  'use gpu';
  const east = (x - tornado.x) / tornado.radius;
  const north = (y - tornado.y) / tornado.radius;
  const radii = Math.sqrt(east * east + north * north);
  const above = z - tornado.ground;
  const kept = edge(tornado, radii, above);
  if (kept === 0) return { x: 0, y: 0, z: 0 };

  const on = tornado.on;
  const height = columnShare(tornado, above);
  const layer = layerShare(tornado, above);
  const turning = swirl(tornado.peakWind, radii, height);
  const around = on.swirl * turning;
  const outward = on.inflow * inflow(turning, height);

  const outX = direction(east, radii);
  const outY = direction(north, radii);
  let u = outward * outX - around * outY;
  let v = outward * outY + around * outX;
  let w = vertical(tornado, radii, height, layer);
  u += on.travel * travel(tornado.travelX, radii);
  v += on.travel * travel(tornado.travelY, radii);

  if (Math.abs(radii - ORBIT) < SIZE) {
    const angle = nearestSatellite(east, north, tornado.phase);
    const dx = (east - ORBIT * Math.cos(angle)) / SIZE;
    const dy = (north - ORBIT * Math.sin(angle)) / SIZE;
    const spin = satellite(tornado.peakWind, dx, dy);
    u -= on.satellites * spin * dy;
    v += on.satellites * spin * dx;
  }

  if (on.gusts * tornado.turbulence > 0) {
    const size = gustSize(tornado.turbulence, length(u, v, w));
    const i = east / 0.35 + tornado.phase;
    const j = north / 0.35 + 1.3 * tornado.phase;
    const k = above / tornado.radius / 0.35 - 1.7 * tornado.phase;
    u += size * gust(k, j);
    v += size * gust(i, k);
    w += size * gust(j, i) * layer;
  }

  return { x: kept * u, y: kept * v, z: kept * w };
}
// #endregion
