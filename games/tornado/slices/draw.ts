import type { View } from '@/lib/engine/game';
import { backdropOf, putImage, type Scenery } from './backdrop';
import { arrange, poster } from './boxes';
import { bandColours, type Colours } from './colours';
import { drawPlan } from './draw-plan';
import { drawSection } from './draw-section';
import { drawTower } from './draw-tower';
import { drawArrows } from './flow';
import { layOut, toY, type Layout, type Panel } from './layout';
import { within, type Pen } from './pen';
import { drawProfile } from './profiles';
import { sightOf, type Sight } from './sight';
import { PACE, tornadoesOf, tornadoIn, type State } from './state';
import { drawTracers } from './tracers';

/** Draws all but the text, which the page adds in its language. */
export function draw(
  context: CanvasRenderingContext2D,
  state: State,
  view: View<Colours, Scenery>,
): void {
  const { width, height, colours, scenery } = view;
  const { settings } = state;
  const pen = { context, colours };
  const sight = sightOf(settings);
  const layout = layOut(
    sight,
    width,
    height,
    settings.poster ? poster : arrange,
  );
  const { plan, section } = layout;
  const all = tornadoesOf(state);
  const selected = tornadoIn(state, settings.selected);

  context.fillStyle = colours.paper;
  context.fillRect(0, 0, width, height);

  drawFlow(pen, scenery, 'plan', layout, sight, state);
  drawFlow(pen, scenery, 'section', layout, sight, state);

  within(pen, plan, () => drawPlan(pen, plan, sight, all));
  within(pen, section, () => {
    drawSection(pen, section, sight, selected);
    if (settings.tower)
      drawTower(pen, section, sight, selected, all);
  });
  for (const way of ['radial', 'column'] as const) {
    const panel = layout[way];
    if (panel) drawProfile(pen, panel, way, sight, selected, all);
  }
  if (layout.legend) drawLegend(pen, layout.legend, sight);
}

/** A slice's colours, with its tracers and arrows. */
export function drawFlow(
  pen: Pen,
  scenery: Scenery,
  slice: keyof Scenery,
  { plan, section }: Layout,
  sight: Sight,
  state: State,
): void {
  const { settings } = state;
  const panel =
    slice === 'plan' ? plan : aboveGround(section, sight);
  const all = tornadoesOf(state);
  const backdrop = backdropOf(
    pen,
    scenery,
    slice,
    panel,
    sight,
    all,
  );
  const flow = {
    ...backdrop,
    peak: tornadoIn(state, settings.selected).peakWind,
    isDraft: sight.isDraft,
  };
  const { image, shaded } = backdrop;
  image.data.set(shaded);
  if (settings.tracers) {
    drawTracers(image, flow, state.seconds, PACE * plan.width);
  }
  putImage(pen, image, panel);
  if (settings.arrows) {
    within(pen, panel, () => drawArrows(pen.context, flow));
  }
}

// Sampling from the ground up keeps the corner flow's lower edge sharp.
function aboveGround(section: Panel, { ground }: Sight): Panel {
  const height = Math.max(1, toY(section, ground) - section.top);
  return { ...section, height, up: [ground, section.up[1]] };
}

function drawLegend(pen: Pen, bar: Panel, sight: Sight): void {
  const bands = bandColours(pen.colours, sight.quantity);
  const width = bar.width / (bands.length - 1);
  within(pen, bar, () =>
    bands.forEach((rgb, band) => {
      const left = bar.left + (band - 0.5) * width;
      pen.context.fillStyle = `rgb(${rgb.map(Math.round)})`;
      pen.context.fillRect(left, bar.top, width + 1, bar.height);
    }),
  );
}
