// Without a graphics card, stroking a thousand tracers takes the
// canvas half a frame. Writing their pixels is several times faster.

interface Sheet {
  pixels: Int32Array;
  width: number;
  height: number;
}

interface Line {
  x: number;
  y: number;
  dx: number;
  dy: number;
  /** Red, green and blue, a byte each, as in a pixel. */
  ink: number;
  /** From 0 to 256. */
  opacity: number;
}

/** A smooth line, one pixel wide, from (x, y) by (dx, dy). */
export function streak(
  { pixels, width, height }: Sheet,
  { x, y, dx, dy, ink, opacity }: Line,
): void {
  // It walks pixel by pixel the way that it mostly goes, and shares
  // each step between the two pixels that flank it.
  const isSteep = Math.abs(dy) > Math.abs(dx);
  const start = isSteep ? y : x;
  const end = start + (isSteep ? dy : dx);
  const slope = isSteep ? dx / dy : dy / dx;
  const ahead = isSteep ? width : 1;
  const aside = isSteep ? 1 : width;
  const border = (isSteep ? width : height) - 1;
  const first = Math.max(0, Math.ceil(Math.min(start, end))) | 0;
  const last = Math.min(
    isSteep ? height : width,
    Math.max(start, end),
  );

  for (let step = first; step < last; step++) {
    const side = (isSteep ? x : y) + (step - start) * slope;
    if (!(side >= 0 && side < border)) continue;
    const at = step * ahead + (side | 0) * aside;
    const share = (opacity * (side - (side | 0))) | 0;
    tint(pixels, at, ink, opacity - share);
    tint(pixels, at + aside, ink, share);
  }
}

const RED_BLUE = 0xff00ff;
const GREEN = 0xff00;
const OPAQUE = 0xff << 24;

// Red and blue lie far enough apart to be multiplied together.
function tint(
  pixels: Int32Array,
  at: number,
  ink: number,
  part: number,
) {
  const old = pixels[at];
  const rest = 256 - part;
  const redBlue =
    Math.imul(old & RED_BLUE, rest) +
    Math.imul(ink & RED_BLUE, part);
  const green = (old & GREEN) * rest + (ink & GREEN) * part;
  pixels[at] =
    OPAQUE | ((redBlue >> 8) & RED_BLUE) | ((green >> 8) & GREEN);
}
