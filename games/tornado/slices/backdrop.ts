import type { Tornado } from '../field/tornado';
import { bandColours, inkOn, toRgb, type Rgb } from './colours';
import type { Panel } from './layout';
import { devicePixels, type Pen } from './pen';
import { sample, type Grid } from './sample';
import { packColours, shade } from './shade';
import type { Sight } from './sight';

interface Backdrop {
  /** All that the colours depend on. */
  key: string;
  grid: Grid;
  inks: Rgb[];
  /** The pixels of the contour bands alone. */
  shaded: Uint8ClampedArray;
  /** Room to add the tracers to them. */
  image: ImageData;
}

/** Each slice's last colours, which a steady wind never changes. */
export type Scenery = Partial<Record<'plan' | 'section', Backdrop>>;

/** A larger picture is shaded at this size, then enlarged. */
const MOST_PIXELS = 520_000;

export function backdropOf(
  { context, colours }: Pen,
  scenery: Scenery,
  slice: keyof Scenery,
  panel: Panel,
  sight: Sight,
  tornadoes: Tornado[],
): Backdrop {
  const full = devicePixels(context, panel);
  const area = full.width * full.height;
  const shrink = Math.min(1, Math.sqrt(MOST_PIXELS / area));
  const width = Math.ceil(full.width * shrink);
  const height = Math.ceil(full.height * shrink);

  const old = scenery[slice];
  const key = JSON.stringify([
    panel,
    sight,
    tornadoes,
    colours,
    area,
  ]);
  if (old?.key === key) return old;

  const fits =
    old?.image.width === width && old.image.height === height;
  const image = fits
    ? old.image
    : context.createImageData(width, height);
  const shaded = fits ? old.shaded : image.data.slice();
  const grid = sample(slice, panel, sight, tornadoes);
  const bands = bandColours(colours, sight.quantity);
  const packed = packColours(bands, toRgb(colours.fault));
  shade(shaded, image, grid, packed);
  scenery[slice] = {
    key,
    grid,
    inks: bands.map((band) => inkOn(band, colours)),
    shaded,
    image,
  };
  return scenery[slice];
}

export function putImage(
  { context }: Pen,
  image: ImageData,
  panel: Panel,
) {
  const { left, top, width, height } = devicePixels(context, panel);
  context.putImageData(image, left, top);
  if (image.width === width && image.height === height) return;

  const from = [left, top, image.width, image.height] as const;
  const to = [
    panel.left,
    panel.top,
    panel.width,
    panel.height,
  ] as const;
  context.drawImage(context.canvas, ...from, ...to);
}
