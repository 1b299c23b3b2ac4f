import type { Screen } from '@/lib/engine/paint';
import type { Lens } from '@/games/tornado/ground/dust/dots';
import type { Camera } from '@/games/tornado/ground/picture/camera';
import { COLOURS } from '@/games/tornado/ground/picture/colours';
import { toRgb, type Rgb } from '@/games/tornado/slices/colours';

/** How either processor draws the dust. */
export interface Look {
  lens: Lens;
  tints: Rgb[];
  /** A piece's width in pixels, and its opacity. */
  size: number;
  alpha: number;
}

/** Within the 22 bits that a dot has for its pixel, and quick to copy. */
const MOST_PIXELS = 1_200_000;

/** The more pieces there are, the finer each is drawn, so that the cloud keeps about its weight. */
export function lookOf(screen: Screen, camera: Camera, count: number): Look {
  const area = screen.width * screen.height;
  const density = Math.min(screen.pixelRatio, 2, Math.sqrt(MOST_PIXELS / area));
  const lens = {
    left: camera.left * density,
    top: camera.top * density,
    scale: camera.scale * density,
    width: Math.ceil(screen.width * density),
    height: Math.ceil(screen.height * density),
  };
  const ink = 0.12 * lens.scale ** 2 * (3000 / count) ** 0.55;
  const size = ink > 1.3 ? 2 : 1;
  const tints = COLOURS[screen.theme].dust.map(toRgb);
  return { lens, tints, size, alpha: Math.min(0.9, ink / size ** 2) };
}

export function fit(canvas: HTMLCanvasElement, { width, height }: Lens): void {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}
