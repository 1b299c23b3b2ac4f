import type { Scenery } from '@/games/tornado/slices/backdrop';
import type { Colours } from '@/games/tornado/slices/colours';
import { draw, drawFlow } from '@/games/tornado/slices/draw';
import { layOut } from '@/games/tornado/slices/layout';
import { sightOf } from '@/games/tornado/slices/sight';
import type { State } from '@/games/tornado/slices/state';
import type { Game } from '@/lib/engine/game';

type Draw = Game<State, Colours, Scenery>['draw'];

/** Shows nothing. It gets the drawing code compiled, at a fraction of a real picture's cost. */
const rehearsal: Draw = (context, state, view) => {
  context.scale(0.4, 0.4);
  draw(context, state, { ...view, width: 220, height: 260 });
  context.reset();
};

const coloursOf =
  (...slices: (keyof Scenery)[]): Draw =>
  (context, state, { width, height, colours, scenery }) => {
    const sight = sightOf(state.settings);
    const layout = layOut(sight, width, height);
    const bare = { ...state, settings: { ...state.settings, tracers: 0, arrows: 0 } };
    for (const slice of slices) drawFlow({ context, colours }, scenery, slice, layout, sight, bare);
  };

/** The slices' colours cost the most and are then kept, so each comes in a picture of its own. */
export const GROUNDWORK = [rehearsal, coloursOf('plan'), coloursOf('plan', 'section')];
