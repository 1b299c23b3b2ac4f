import type { View } from '@/lib/engine/game';
import { TICK_SECONDS } from '../settings';
import type { State } from '../state';
import { later, tornadoesOf } from '../storm';
import { drawPiece, drawPin, drawWalker } from './bodies';
import { sketchOf } from './building';
import { aim } from './camera';
import type { Colours } from './colours';
import { drawFunnel, drawShade } from './funnel';
import { landscape } from './landscape';
import { stamp, type Scenery } from './sprites';
import { drawCursor, drawSwept } from './sweep';

/** Draws all but the dust, which has a canvas of its own on top. */
export function draw(
  context: CanvasRenderingContext2D,
  state: State,
  view: View<Colours, Scenery>,
): void {
  const { colours, scenery, fraction } = view;
  const now = later(state, (fraction - 1) * TICK_SECONDS);
  const tornadoes = tornadoesOf(now);
  const camera = aim(state.walkers[0], now.storm, view);
  const brush = { context, camera, colours };

  stamp(brush, scenery, landscape(camera.scale));
  for (const tornado of tornadoes) drawShade(brush, tornado);
  if (state.settings.showSweep) drawSwept(brush, state.cursor);

  const layers = <Thing extends { y: number }>(
    things: Thing[],
    paint: (thing: Thing) => void,
  ) =>
    things.map((thing) => ({
      y: thing.y,
      paint: () => paint(thing),
    }));

  const pin = () => drawPin(brush, state, view);
  const farToNear = [
    ...layers(state.village, (building) =>
      stamp(brush, scenery, sketchOf(building, camera.scale)),
    ),
    ...layers(tornadoes, (each) => drawFunnel(brush, each)),
    ...layers(state.pieces, (each) =>
      drawPiece(brush, each, fraction),
    ),
    ...layers(state.walkers, (each) =>
      drawWalker(brush, each, fraction),
    ),
    { y: state.walkers[0].y, paint: pin },
  ].sort((a, b) => b.y - a.y);
  for (const layer of farToNear) layer.paint();

  if (state.settings.showSweep) drawCursor(brush, state.cursor);

  // Whatever hides the pin, it still shows faintly through.
  context.globalAlpha = 0.4;
  pin();
  context.globalAlpha = 1;
}
