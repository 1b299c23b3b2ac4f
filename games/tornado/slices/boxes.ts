/** A rectangle of the canvas, in CSS pixels. */
export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

type Boxes = Record<'plan' | 'section', Box> &
  Partial<Record<'radial' | 'column' | 'legend', Box>>;

// The room that the page needs to label a panel.
const LEFT = 36;
const RIGHT = 12;
const TITLE = 24;
const TICKS = 22;
const BETWEEN = TICKS + TITLE;
const BAR = 9;
/** A line between a plot and its title, to name its curves. */
export const KEY = 13;

function box(left: number, top: number, w: number, h: number) {
  const [width, height] = [w, h].map((n) => Math.max(1, n) | 0);
  return { left: left | 0, top: top | 0, width, height };
}

/** Shares out a canvas, by its shape. */
export function arrange(width: number, height: number): Boxes {
  if (width < height) return tall(width, height);
  if (width > 420 && width < 1.4 * height)
    return wide(width, height);
  return strip(width, height);
}

/** The plan over its profile, beside a tall section and its own. */
function wide(width: number, height: number): Boxes {
  const room = width - 2 * LEFT - 2 * RIGHT - 6;
  const floor = height - TICKS;
  const high = floor - TITLE;
  const across = 0.51 * room;
  const down = Math.min(
    across,
    high - 2 * BETWEEN - BAR - KEY - 48,
  );
  const thin = 0.11 * room;
  const second = 2 * LEFT + across + 6;
  const last = width - RIGHT - thin;
  const bar = TITLE + down + BETWEEN;
  const plot = bar + BAR + BETWEEN + KEY;
  return {
    plan: box(LEFT, TITLE, across, down),
    legend: box(LEFT, bar, across, BAR),
    radial: box(LEFT, plot, across, floor - plot),
    section: box(second, TITLE, last - RIGHT - second, high),
    column: box(last, TITLE, thin, high),
  };
}

/** One panel under another, for a phone. */
function tall(width: number, height: number): Boxes {
  const across = width - LEFT - RIGHT;
  const room = height - 4 * BETWEEN - BAR - KEY;
  const thin = 0.19 * across;
  const slim = across - thin - RIGHT;
  const second = TITLE + 0.48 * room + BETWEEN;
  const plot = second + 0.39 * room + BETWEEN + KEY;
  return {
    plan: box(LEFT, TITLE, across, 0.48 * room),
    section: box(LEFT, second, slim, 0.39 * room),
    column: box(width - RIGHT - thin, second, thin, 0.39 * room),
    radial: box(LEFT, plot, slim, 0.13 * room),
    legend: box(LEFT, height - TICKS - BAR, across, BAR),
  };
}

/** The slices side by side, for when they must share the window. */
function strip(width: number, height: number): Boxes {
  const half = (width - 2 * LEFT - RIGHT) / 2;
  const second = 2 * LEFT + half;
  const thin = 0.15 * height;
  const hasRoom = height > 220;
  const high = height - BETWEEN - (hasRoom ? thin + BETWEEN : 0);
  const under = TITLE + high + BETWEEN;
  return {
    plan: box(LEFT, TITLE, half, high),
    section: box(second, TITLE, half, high),
    ...(hasRoom && {
      radial: box(LEFT, under, half, thin),
      legend: box(second, under, half, BAR),
    }),
  };
}

export function poster(width: number, height: number): Boxes {
  const split = 0.56 * width;
  return {
    plan: box(0, 0, split, height),
    section: box(split + 3, 0, width - split - 2, height),
  };
}
