import type { Point } from '@/lib/engine/game';
import {
  disc,
  fade,
  fill,
  halo,
  noise,
  stroke,
  trace,
  type Pen,
} from './shapes';

// The sky is too far away to zoom: it is laid out on the canvas,
// in shares of its height.
function onCanvas(
  { camera }: Pen,
  across: number,
  down: number,
): Point {
  return {
    x: camera.left + across * camera.width,
    y: camera.top + down * camera.height,
  };
}

function drawStars(pen: Pen): void {
  const { camera, colours, line } = pen;
  const slide = (camera.left + camera.width / 2) / 2500;

  for (let i = 0; i < 110; i++) {
    const across = noise(i) - slide;
    const down = 0.8 * noise(i + 200);
    const star = onCanvas(pen, across - Math.floor(across), down);
    const size = noise(i + 400) ** 4;
    const alpha = (0.35 + 0.65 * size) * (1 - down);
    disc(pen, star, line * (0.4 + 0.6 * size), colours.star, alpha);
  }
}

function drawEarth(pen: Pen): void {
  const { context, camera, colours } = pen;
  const centre = onCanvas(pen, 0.8, 0.22);
  const { x, y } = centre;
  const radius = 0.06 * camera.height;
  const turn = 0.6;

  halo(pen, centre, 2.6 * radius, colours.earth, 0.2);
  disc(pen, centre, radius, colours.sky);
  fill(pen, colours.ridge, 0.25);
  stroke(pen, colours.ridge, 0.6, 0.7);

  const quarter = Math.PI / 2;
  context.beginPath();
  context.ellipse(x, y, radius, radius, turn, quarter, -quarter);
  context.ellipse(
    x,
    y,
    0.35 * radius,
    radius,
    turn,
    -quarter,
    quarter,
    true,
  );
  fill(pen, colours.earth);
}

/** Far ridges slide more slowly than near ones, which gives depth. */
function drawRidge(pen: Pen, depth: number): void {
  const { camera, colours } = pen;
  const spacing = 0.03 * camera.height;
  const slide = (camera.left + camera.width / 2) / (9 * depth);
  const half = Math.ceil(camera.width / spacing / 2) + 1;
  const lift = Math.max(0, -camera.top) / (250 * depth);
  const base = onCanvas(pen, 0.5, 0.73 - 0.07 * depth + lift);

  const crest: Point[] = [];
  for (let i = -half; i <= half; i++) {
    const n = Math.floor(slide) + i;
    const swell =
      Math.sin(n / 4.3 + 2 * depth) + 0.6 * Math.sin(n / 1.9);
    const rise = 1.1 * swell + 0.9 * noise(n + 50 * depth);
    crest.push({
      x: base.x + (n - slide) * spacing,
      y: base.y - rise * spacing,
    });
  }

  trace(pen, [
    ...crest,
    onCanvas(pen, 1.2, 2),
    onCanvas(pen, -0.2, 2),
  ]);
  fill(pen, colours.horizon, 0.6);
  fill(
    pen,
    fade(
      pen,
      colours.ridge,
      base.y - 3 * spacing,
      base.y + 12 * spacing,
    ),
    0.42 / depth,
  );
  stroke(pen, colours.ridge, 0.6, 0.7 / depth);
}

export function drawSky(pen: Pen): void {
  const { context, camera, colours } = pen;
  const { left, top, width, height } = camera;

  context.beginPath();
  context.rect(left, top, width, height);
  fill(pen, colours.sky);
  fill(pen, fade(pen, colours.horizon, top + 0.8 * height, top));

  drawStars(pen);
  drawEarth(pen);
  drawRidge(pen, 2);
  drawRidge(pen, 1);
}
