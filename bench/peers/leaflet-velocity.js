// leaflet-velocity's wind map, filled with one vortex, with a given number of particles.

import L from 'leaflet';
import 'leaflet-velocity/dist/leaflet-velocity.js';
import { countFrames, HEIGHT, WIDTH } from '../support/frames';

const [COLUMNS, ROWS] = [81, 61];

function component(parameterNumber, windAt) {
  const header = { parameterCategory: 2, parameterNumber, nx: COLUMNS, ny: ROWS };
  const data = Array.from({ length: COLUMNS * ROWS }, (_, n) => {
    const [east, north] = [(n % COLUMNS) - 40, 30 - Math.floor(n / COLUMNS)];
    return windAt(east, north) / Math.hypot(east, north, 5);
  });
  return {
    header: { ...header, lo1: -40, la1: 30, dx: 1, dy: 1, refTime: 0, forecastTime: 0 },
    data,
  };
}

const data = [component(2, (east, north) => -20 * north), component(3, (east) => 20 * east)];
const holder = document.body.appendChild(document.createElement('div'));
holder.style.cssText = `width: ${WIDTH}px; height: ${HEIGHT}px`;
const map = L.map(holder, { zoomControl: false, attributionControl: false }).setView([0, 0], 4);

// It fades its trails with one `fillRect` for each frame that it draws.
let onDrawn = () => {};
const { fillRect } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.fillRect = function (...box) {
  onDrawn();
  fillRect.apply(this, box);
};

globalThis.framesASecond = async (count) => {
  // Its own limit on the frame rate is lifted.
  const options = { particleMultiplier: count / (WIDTH * HEIGHT), frameRate: 1000 };
  const layer = L.velocityLayer({ data, displayValues: false, ...options }).addTo(map);
  const rate = await countFrames((drawn) => (onDrawn = drawn));
  layer.remove();
  return rate;
};
