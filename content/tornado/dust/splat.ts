import { fit, type Look } from './look';

/** Adds dots to an image's pixels. A dot that points outside them does nothing. */
function splat(pixels: Uint32Array, dots: Uint32Array, look: Look): void {
  const { width } = look.lens;
  const tints = Uint32Array.from(
    look.tints,
    ([red, green, blue]) => red | (green << 8) | (blue << 16),
  );
  const strength = Math.round(256 * look.alpha);
  const offsets = look.size === 1 ? [0] : [0, 1, width, width + 1];

  for (const offset of offsets) {
    for (let n = 0; n < dots.length; n++) {
      const dot = dots[n];
      const at = (dot >>> 10) + offset;
      if (dot === 0 || at >= pixels.length) continue;
      const before = pixels[at] >>> 24;
      const alpha = before + (((255 - before) * (dot & 255) * strength) >>> 16);
      pixels[at] = (alpha << 24) | tints[(dot >>> 8) & 3];
    }
  }
}

/** The canvas on which the workers' dots are shown. */
export class DotCanvas {
  private image: ImageData | null = null;

  constructor(readonly canvas: HTMLCanvasElement) {}

  draw(shares: Uint32Array[], look: Look): void {
    const { width, height } = look.lens;
    fit(this.canvas, look.lens);
    if (this.image?.width !== width || this.image.height !== height) {
      this.image = new ImageData(width, height);
    }
    const pixels = new Uint32Array(this.image.data.buffer).fill(0);
    for (const dots of shares) splat(pixels, dots, look);
    this.canvas.getContext('2d')!.putImageData(this.image, 0, 0);
  }
}
