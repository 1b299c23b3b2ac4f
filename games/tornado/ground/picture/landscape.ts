import { GROUND } from '../settings';
import { CROSSROADS } from '../village';
import { fill, noise, puff, stroke } from './brush';
import type { Brush, Point } from './brush';
import { across, down, PICTURE, zoom } from './camera';
import { faded } from './colours';
import type { Sketch } from './sprites';

const HALF = PICTURE.width / 2 + 1;
const SKY = PICTURE.horizon + 1;
const LAND = PICTURE.height - PICTURE.horizon + 1;

/** The sky and the fields, which never change. */
export function landscape(scale: number): Sketch {
  return {
    name: 'landscape',
    version: '',
    box: [-HALF * scale, -SKY * scale, HALF * scale, LAND * scale],
    paint(brush) {
      const inMetres = {
        ...brush,
        camera: { ...brush.camera, scale: 1 },
      };
      brush.context.scale(scale, scale);
      drawSky(inMetres);
      drawFields(inMetres);
      drawDistance(inMetres);
    },
  };
}

function band(
  brush: Brush,
  top: number,
  bottom: number,
  stops: string[],
) {
  const { context } = brush;
  const gradient = context.createLinearGradient(0, top, 0, bottom);
  stops.forEach((stop, index) =>
    gradient.addColorStop(index / (stops.length - 1), stop),
  );
  context.fillStyle = gradient;
  context.fillRect(-HALF, top, 2 * HALF, bottom - top);
}

function drawSky(brush: Brush): void {
  const { sky, cloud, cloudEdge } = brush.colours;
  band(brush, -SKY, 1, sky);
  puff(brush, sky[3], 0.7, [38, 0, 60, 15]);
  // Rolls of cloud, larger as they come overhead, lit from below.
  for (let n = 0; n < 150; n++) {
    const near = (n / 150) ** 1.3;
    const x = (2 * noise(n) - 1) * HALF;
    const y = -11 - 38 * near;
    const width = (9 + 16 * near) * (0.6 + noise(n + 0.3));
    const height = 0.8 + 4.5 * near;
    puff(brush, cloudEdge, 0.3, [
      x + 1,
      y + 0.5 * height,
      width,
      height,
    ]);
    puff(brush, cloud, 0.16 + 0.4 * near, [x, y, width, height]);
  }
}

function plot(
  west: number,
  south: number,
  east: number,
  north: number,
) {
  return [
    [west, south, GROUND],
    [east, south, GROUND],
    [east, north, GROUND],
    [west, north, GROUND],
  ] as Point[];
}

function drawFields(brush: Brush): void {
  const { grass, fields, hedge, road, shadow } = brush.colours;
  band(brush, 0, LAND, [grass, grass]);

  const rows = [
    -40, -26, 0, 22, 48, 84, 130, 190, 280, 420, 700, 1400,
  ];
  for (let row = rows.length - 2; row >= 0; row--) {
    const [south, north] = [rows[row], rows[row + 1]];
    const reach = HALF / zoom(brush.camera, north);
    for (let west = -reach, n = 40 * row; west < reach; n++) {
      const east = west + (22 + 6 * row) * (0.7 + noise(n));
      const corners = plot(west, south, east, north);
      const colour =
        fields[Math.floor(noise(n + 0.5) * fields.length)];
      const isGreen = row > 0 && row < 4 && east > -30 && west < 40;
      fill(brush, isGreen ? faded(colour, 0.3) : colour, corners);
      if (!isGreen && row < 6) drawFurrows(brush, corners);
      if (row > 3) drawHedge(brush, west, east, south);
      if (!isGreen) stroke(brush, faded(hedge, 0.3), 0.2, corners);
      west = east;
    }
  }

  const { x, y } = CROSSROADS;
  fill(brush, road, plot(-120, y - 2, 120, y + 2));
  fill(brush, road, plot(x - 1.8, -40, x + 1.8, 1400));
  band(brush, 44, LAND, [faded(shadow, 0), faded(shadow, 0.3)]);
}

function drawFurrows(brush: Brush, corners: Point[]): void {
  const [[west, south], , [east, north]] = corners;
  const colour = faded(brush.colours.hedge, 0.16);
  for (let x = west + 1; x < east - 1; x += 2.4) {
    fill(brush, colour, plot(x, south + 1, x + 0.7, north - 1));
  }
}

function drawHedge(
  brush: Brush,
  west: number,
  east: number,
  y: number,
) {
  const { context, camera, colours } = brush;
  if (noise(west) < 0.45) return;
  context.fillStyle = colours.hedge;
  for (let x = west; x < east; x += 2 + 5 * noise(x) ** 3) {
    if (Math.abs(x - CROSSROADS.x) < 5) continue;
    const radius = (1 + 1.6 * noise(x + y) ** 3) * zoom(camera, y);
    const centre = down(camera, y, GROUND) - 0.6 * radius;
    context.beginPath();
    context.arc(across(camera, x, y), centre, radius, 0, 7);
    context.fill();
  }
}

function drawDistance(brush: Brush): void {
  const { context, colours } = brush;
  const mist = [1, 0.55, 0.22, 0.06, 0];
  band(
    brush,
    3,
    44,
    mist.map((each) => faded(colours.haze, each)),
  );
  colours.hills.forEach((colour, range) => {
    const gradient = context.createLinearGradient(0, -2, 0, 7);
    gradient.addColorStop(0, colour);
    gradient.addColorStop(0.65, faded(colours.haze, 1));
    gradient.addColorStop(1, faded(colours.haze, 0));
    context.beginPath();
    context.moveTo(-HALF, 7);
    for (let x = -HALF; x <= HALF; x++) {
      const swell =
        Math.sin(x / 17 + 4 * range) +
        0.4 * Math.sin(x / 6.1 + range);
      context.lineTo(x, 1.6 * range - 1.6 - 1.2 * swell);
    }
    context.lineTo(HALF, 7);
    context.fillStyle = gradient;
    context.fill();
  });
}
