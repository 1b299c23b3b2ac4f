// `finale` goes from 0, at contact, to 1, when all is still.

import { PARTS } from './craft-parts';
import { drawPart } from './draw-craft';
import { groundAt } from './ground';
import { place } from './hull';
import { clamp, ease, mix } from './maths';
import {
  fill,
  halo,
  noise,
  stroke,
  trace,
  type Pen,
} from './shapes';
import type { State } from './state';

export const FINALE_MS = 1800;

/** Each part flies on an arc of its own, and ends on the ground. */
export function drawWreck(
  pen: Pen,
  state: State,
  finale: number,
): void {
  const force = clamp(Math.hypot(state.vx, state.vy) / 8, 0.5, 1.3);

  PARTS.forEach(({ points, paint }, i) => {
    const pivot = {
      x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
      y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
    };
    const [from] = place([pivot], state);
    const flight = Math.min(1, finale * (1 + 0.6 * noise(i + 9)));
    const reach = force * (2 * pivot.x + 20 * (noise(i + 3) - 0.5));
    const x = from.x + reach * flight;
    const hop =
      force * (10 + 35 * noise(i + 60)) * flight * (1 - flight);
    const groundY = groundAt(state.terrain, x) - 0.4;
    const y = Math.min(groundY, mix(from.y, groundY, flight) - hop);
    const angle =
      state.angle + 500 * (noise(i + 30) - 0.5) * flight;

    const centred = points.map((point) => ({
      x: point.x - pivot.x,
      y: point.y - pivot.y,
    }));
    drawPart(pen, { points: centred, paint }, { x, y, angle });
  });
}

export function drawBlast(
  pen: Pen,
  state: State,
  finale: number,
): void {
  const { colours } = pen;
  const left = (1 - finale) ** 2;
  const spread = 1 - left * left;
  halo(
    pen,
    state,
    7 + 14 * spread,
    colours.flame,
    0.15 + 0.7 * left,
  );
  halo(pen, state, 5 + 4 * spread, colours.core, left * left);

  for (let i = 0; i < 36; i++) {
    const bearing = 2 * Math.PI * noise(i + 70);
    const reach = (8 + 20 * noise(i + 140)) * spread;
    const streak = [reach, reach + 3 * left].map((distance) => ({
      x: state.x + distance * Math.cos(bearing),
      y: state.y + distance * Math.sin(bearing) + 6 * finale ** 2,
    }));
    trace(pen, streak);
    stroke(pen, colours.flame, 1, left);
  }
}

export function drawFlag(
  pen: Pen,
  state: State,
  finale: number,
): void {
  const x = state.x + 6.5;
  const y = groundAt(state.terrain, x);
  const top = y - 5.5 * ease(0.2, 0.7, finale);
  const fly = 3 * ease(0.6, 1, finale);

  trace(pen, [
    { x, y: top },
    { x: x + fly, y: top + 0.33 * fly },
    { x, y: top + 0.66 * fly },
  ]);
  fill(pen, pen.colours.flame);
  trace(pen, [
    { x, y },
    { x, y: top },
  ]);
  stroke(pen, pen.colours.line, 0.9);
}
