import type { Settings } from '@/lib/engine/game';
import {
  clamp,
  QUANTITIES,
  slotsInUse,
  type Quantity,
} from './settings';

/** The values at the two ends of an axis. */
export type Extent = [from: number, to: number];

/** What the figure looks at. Lengths are in metres. */
export interface Sight {
  quantity: Quantity;
  /** The selected tornado's axis. */
  axis: { x: number; y: number };
  /** One metre along the vertical slice, toward its right. */
  cut: { x: number; y: number };
  probe: { x: number; y: number; z: number; along: number };
  ground: number;
  east: Extent;
  north: Extent;
  along: Extent;
  altitude: Extent;
  /** The ends of the colour scale, in m/s. */
  values: Extent;
  isDraft: boolean;
}

/** The share of the vertical slice that is always underground. */
const SOIL = 0.06;

export function sightOf(settings: Settings): Sight {
  const { selected, span, ground, centreX, centreY } = settings;
  const quantity = QUANTITIES[settings.quantity];
  const axis = {
    x: settings[`x${selected}`],
    y: settings[`y${selected}`],
  };
  const bearing = (settings.bearing * Math.PI) / 180;
  const cut = { x: Math.sin(bearing), y: Math.cos(bearing) };
  const altitude = altitudes(settings);
  const along = clamp(settings.distance, -span, span);

  return {
    quantity,
    axis,
    cut,
    probe: {
      x: axis.x + along * cut.x,
      y: axis.y + along * cut.y,
      z: Math.min(ground + settings.height, altitude[1]),
      along,
    },
    ground,
    east: [centreX - span, centreX + span],
    north: [centreY - span, centreY + span],
    along: [-span, span],
    altitude,
    values: colourScale(settings, quantity),
    isDraft: settings.draft === 1,
  };
}

// Seen whole, the cloud stays put while the ground rises under it.
function altitudes(settings: Settings): Extent {
  const { ground, cloudBaseAltitude: cloud, rise } = settings;
  const overCloud = Math.max(30, (cloud - ground) / 4);
  const roof = Math.max(cloud + overCloud, ground + 50);
  const whole = Math.max(160, (roof - ground) / (1 - SOIL));
  const shown = rise * whole;
  const top = Math.min(roof, ground + shown * (1 - SOIL));
  return [top - shown, top];
}

/** The most that each quantity reaches, in peak winds. */
const MOST = { speed: 1.3, swirl: 1, radial: 0.6, vertical: 0.8 };

// The scale follows the settings and not the samples, so that an
// edit which weakens the wind shows as other colours.
function colourScale(settings: Settings, quantity: Quantity) {
  const most = slotsInUse(settings).map((slot) => {
    const travel = Math.hypot(
      settings[`travelX${slot}`],
      settings[`travelY${slot}`],
    );
    const own = MOST[quantity] * settings[`peakWind${slot}`];
    return quantity === 'vertical' ? own : own + travel;
  });
  const round = quantity === 'speed' ? 20 : 10;
  const max = round * Math.ceil(Math.max(1, ...most) / round);
  return [quantity === 'speed' ? 0 : -max, max] as Extent;
}
