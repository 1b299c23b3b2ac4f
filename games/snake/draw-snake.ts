import { STEPS, sameCell, type Cell } from './board';
import type { Colours } from './colours';
import { glide, seenFrom } from './glide';
import { disc, line } from './shapes';
import type { State } from './state';

const HEAD_WIDTH = 0.8;
const TAIL_WIDTH = 0.52;

export function drawSnake(
  context: CanvasRenderingContext2D,
  state: State,
  colours: Colours,
  fraction: number,
): void {
  const { body, lastTail } = state;
  const trail = [...body, lastTail];

  // Tail first, so that each link covers the one behind it.
  for (let i = body.length - 1; i >= 0; i--) {
    const age = Math.max(0, i - 1 + fraction) / (body.length + 4);
    const width = HEAD_WIDTH + (TAIL_WIDTH - HEAD_WIDTH) * age;

    // The head is still arriving and the tail is still leaving.
    const start = i === body.length - 1 ? fraction : 0;
    const end = i === 0 ? fraction : 1;
    for (const [back, front] of links(trail[i + 1], trail[i])) {
      const root = glide(back, front, start);
      const tip = glide(back, front, end);

      // A see-through coat of the tail's colour makes the fade.
      line(context, root, tip, width, colours.head);
      context.globalAlpha = age;
      line(context, root, tip, width, colours.tail);
      context.globalAlpha = 1;

      if (i === 0) drawHead(context, state, tip, colours);
    }
  }
}

/** A link that crosses an edge is drawn on both sides. */
function links(back: Cell, front: Cell): [Cell, Cell][] {
  const leaving = seenFrom(back, front);
  if (sameCell(leaving, front)) return [[back, front]];
  return [
    [back, leaving],
    [seenFrom(front, back), front],
  ];
}

function drawHead(
  context: CanvasRenderingContext2D,
  { heading, outcome }: State,
  centre: Cell,
  colours: Colours,
): void {
  context.save();
  context.translate(centre.x, centre.y);
  context.rotate(Math.atan2(STEPS[heading].y, STEPS[heading].x));
  disc(context, { x: 0, y: 0 }, 0.46, colours.head);

  const dazed = outcome === 'wall' || outcome === 'bite';
  for (const y of [-0.22, 0.22]) {
    disc(context, { x: 0.08, y }, 0.17, '#ffffff');
    if (dazed) drawCross(context, { x: 0.08, y });
    else disc(context, { x: 0.13, y }, 0.09, '#10231a');
  }
  context.restore();
}

function drawCross(
  context: CanvasRenderingContext2D,
  { x, y }: Cell,
): void {
  for (const slope of [-0.07, 0.07]) {
    const from = { x: x - 0.07, y: y - slope };
    const to = { x: x + 0.07, y: y + slope };
    line(context, from, to, 0.05, '#10231a');
  }
}
