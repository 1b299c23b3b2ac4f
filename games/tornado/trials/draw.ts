import type { View } from '@/lib/engine/game';
import type { Scenery } from '../slices/backdrop';
import type { Colours } from '../slices/colours';
import { drawFlow } from '../slices/draw';
import { drawPlan } from '../slices/draw-plan';
import { drawSection } from '../slices/draw-section';
import { layOut, toX, toY, type Panel } from '../slices/layout';
import { knob, line, outline, type Pen } from '../slices/pen';
import { sightOf } from '../slices/sight';
import { tornadoesOf } from '../slices/state';
import type { Spot } from './leaves';
import type { State } from './scenes';

/** One slice fills the canvas, with the leaves over it. */
export function draw(
  context: CanvasRenderingContext2D,
  state: State,
  { width, height, colours, scenery }: View<Colours, Scenery>,
): void {
  const pen = { context, colours };
  const sight = sightOf(state.settings);
  const all = tornadoesOf(state);
  const whole = { left: 0, top: 0, width, height };
  const alone = () => ({ plan: whole, section: whole });
  const layout = layOut(sight, width, height, alone);
  const panel = layout[state.slice];

  context.fillStyle = colours.paper;
  context.fillRect(0, 0, width, height);
  drawFlow(pen, scenery, state.slice, layout, sight, state);
  if (state.slice === 'plan') drawPlan(pen, panel, sight, all);
  else drawSection(pen, panel, sight, all[0]);
  drawLeaves(pen, panel, state);
}

function drawLeaves(pen: Pen, panel: Panel, state: State): void {
  const { context } = pen;
  const size = Math.max(2, panel.width / 90);
  const at = ({ x, y, z }: Spot): [number, number] => [
    toX(panel, x),
    toY(panel, state.slice === 'plan' ? y : z),
  ];

  context.lineCap = context.lineJoin = 'round';
  for (const leaf of state.leaves) {
    if (leaf.lost) {
      cross(pen, ...at(leaf), 1.3 * size);
      continue;
    }
    context.beginPath();
    for (const spot of [...leaf.trail, leaf])
      context.lineTo(...at(spot));
    outline(pen, 1, [], 0.7);
    knob(pen, ...at(leaf), size);
  }
}

function cross(pen: Pen, x: number, y: number, arm: number): void {
  for (const slope of [-1, 1]) {
    line(pen, x - arm, y - slope * arm, x + arm, y + slope * arm);
    outline(pen, 2);
  }
}
