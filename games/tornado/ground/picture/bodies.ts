import type { Piece } from '../pieces';
import { GROUND, MODES, TICK_SECONDS } from '../settings';
import type { State } from '../state';
import type { Walker } from '../walker';
import type { Brush } from './brush';
import { lit } from './building';
import { across, between, down, NEAREST, zoom } from './camera';
import { faded } from './colours';

/** Boxes in metres from a walker's centre: left, top, width, height. */
type Figure = [colour: string, ...box: number[]][];

const [WOOL, HOOF, SKIN] = ['#fbf7ee', '#2c2630', '#f2c29b'];

function beast(coat: string, head: string, long: number): Figure {
  return [
    [HOOF, -long + 0.1, 0.4, 0.25, 0.6],
    [HOOF, long - 0.35, 0.4, 0.25, 0.6],
    [coat, -long, -0.4, 2 * long, 0.95],
    [head, long - 0.15, -0.65, 0.65, 0.65],
  ];
}

const ANIMALS: Record<string, Figure | undefined> = {
  sheep: beast(WOOL, HOOF, 0.7),
  cow: [
    ...beast(WOOL, '#d99a94', 1.1),
    [HOOF, -0.8, -0.4, 0.7, 0.6],
    [HOOF, 0.25, 0, 0.5, 0.55],
  ],
  hen: [
    [WOOL, -0.4, 0.3, 0.8, 0.6],
    ['#e3342a', 0.2, 0, 0.35, 0.4],
  ],
};

function person(shirt: string, stride: number): Figure {
  return [
    [HOOF, -0.35 + stride, 0.3, 0.3, 0.7],
    [HOOF, 0.05 - stride, 0.3, 0.3, 0.7],
    [shirt, -0.45, -0.5, 0.9, 0.9],
    [SKIN, -0.28, -1.05, 0.56, 0.56],
  ];
}

/** Walkers are drawn larger than life, or they would be specks. */
const ENLARGED = 1.6;

export function drawWalker(
  { context, camera, colours }: Brush,
  walker: Walker,
  fraction: number,
): void {
  const { x, y, z } = between(walker, fraction);
  const size = zoom(camera, y) * ENLARGED;
  const left = across(camera, x, y);
  context.beginPath();
  context.ellipse(
    left,
    down(camera, y, GROUND),
    size,
    size / 3,
    0,
    0,
    7,
  );
  context.fillStyle = faded(colours.shadow, 0.3);
  context.fill();

  const stride = 0.2 * Math.sin(2 * (x + y));
  const figure =
    ANIMALS[walker.kind] ?? person(colours.you, stride);
  context.save();
  context.translate(left, down(camera, y, z - 1) - size);
  context.scale(size, size);
  if (walker.carried) context.rotate(0.3 * (z - GROUND - 1));
  for (const [colour, ...box] of figure) {
    context.fillStyle = colour;
    context.fillRect(box[0], box[1], box[2], box[3]);
  }
  context.restore();
}

/** A pin over the reader's walker, whose ring is its health. */
export function drawPin(
  { context, camera, colours }: Brush,
  { walkers: [you], health, settings }: State,
  view: { width: number; height: number; fraction: number },
): void {
  const { x, y, z } = between(you, view.fraction);
  const inSight = (value: number, most: number) =>
    Math.min(most - 14, Math.max(14, value));
  const left = inSight(across(camera, x, y), view.width);
  const top = inSight(down(camera, y, z + 3) - 13, view.height);

  context.beginPath();
  context.arc(left, top, 8, 0.75 * Math.PI, 0.25 * Math.PI);
  context.lineTo(left, top + 12);
  context.fillStyle = colours.paper;
  context.fill();

  const isGhost = MODES[settings.mode] === 'spectator';
  const start = -Math.PI / 2;

  // A thin ring stays where the health has gone.
  context.strokeStyle = colours.you;
  context.lineWidth = 1;
  context.beginPath();
  context.arc(left, top, 4.5, 0, 2 * Math.PI);
  context.stroke();

  context.beginPath();
  context.arc(
    left,
    top,
    4.5,
    start,
    start + (Math.PI * health) / 50,
  );
  context.lineCap = 'butt';
  context.lineWidth = isGhost ? 1 : 3.5;
  context.stroke();
}

export function drawPiece(
  { context, camera, colours }: Brush,
  piece: Piece,
  fraction: number,
): void {
  const ago = (1 - fraction) * TICK_SECONDS;
  const x = piece.x - piece.vx * ago;
  const y = piece.y - piece.vy * ago;
  const z = piece.z - piece.vz * ago;
  if (y <= NEAREST) return;
  const size = zoom(camera, y);
  const colour = colours.blocks[piece.material];

  context.save();
  context.translate(across(camera, x, y), down(camera, y, z));
  context.rotate(0.4 * (x + y) + 0.7 * z);
  context.fillStyle = lit(colour, 0.62);
  context.fillRect(-size / 2, -size / 2, size, size);
  context.fillStyle = colour;
  context.fillRect(-size / 2, -size / 2, size, 0.65 * size);
  context.restore();
}
