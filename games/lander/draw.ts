import type { Ghost, View } from '@/lib/engine/game';
import { follow, overview, type Camera } from './camera';
import type { Colours } from './colours';
import { drawCraft, drawFlame, drawHeading } from './draw-craft';
import { drawDust } from './draw-dust';
import {
  FINALE_MS,
  drawBlast,
  drawFlag,
  drawWreck,
} from './draw-finale';
import { drawGround, drawPad } from './draw-ground';
import { drawSky } from './draw-sky';
import { HEIGHT, WIDTH } from './ground';
import { clamp } from './maths';
import { poseAt } from './pose';
import type { Pen } from './shapes';
import type { Pose, State } from './state';

/** From here on, one unit is one metre. */
function aim(
  context: CanvasRenderingContext2D,
  camera: Camera,
  state: State,
  view: View<Colours>,
): Pen {
  const scale = view.height / camera.height;
  context.scale(view.width / camera.width, scale);
  context.translate(-camera.left, -camera.top);
  context.lineCap = 'round';
  context.lineJoin = 'round';

  const line = clamp(0.55 + 0.2 * scale, 0.8, 2.6) / scale;
  const time = view.reducedMotion ? 0 : state.plume.time;
  const opacity = context.globalAlpha;
  const { colours } = view;
  return { context, camera, colours, line, opacity, time };
}

/** In the overview, a craft that is too high waits at the top. */
function inOverview(pose: Pose): Pose {
  return { ...pose, y: Math.max(0, pose.y) };
}

export function draw(
  context: CanvasRenderingContext2D,
  state: State,
  view: View<Colours>,
): void {
  const { terrain, outcome, plume } = state;
  const still = view.overview || view.reducedMotion;
  const exact = poseAt(state, view.fraction);
  const pose = still ? inOverview(exact) : exact;
  const camera = still
    ? overview(pose)
    : follow(pose, terrain, view);
  const played = view.reducedMotion
    ? 1
    : view.sinceEndMs / FINALE_MS;
  const finale = outcome === null ? 0 : Math.min(1, played);

  context.save();
  const pen = aim(context, camera, state, view);
  drawSky(pen);

  // The ground comes after these, and hides what is under it.
  if (outcome === 'crashed') drawBlast(pen, state, finale);
  else drawFlame(pen, pose, plume.flame * (1 - 8 * finale));
  if (outcome === null) drawHeading(pen, pose, state);
  drawDust(pen, state, pose, finale);

  drawGround(pen, terrain);
  for (const pad of terrain.pads) drawPad(pen, pad);

  if (outcome === 'crashed') drawWreck(pen, state, finale);
  else drawCraft(pen, pose);
  if (outcome === 'landed') drawFlag(pen, state, finale);
  context.restore();
}

export const ghost: Ghost<State, Colours> = {
  position: (state) => ({
    x: (state.x - overview(state).left) / WIDTH,
    y: state.y / HEIGHT,
  }),

  draw(context, state, view) {
    const pose = inOverview(poseAt(state, view.fraction));
    context.save();
    const pen = aim(context, overview(pose), state, view);
    if (state.outcome === null)
      drawFlame(pen, pose, state.plume.flame);
    if (state.outcome === 'crashed') drawWreck(pen, state, 1);
    else drawCraft(pen, pose);
    context.restore();
  },
};
