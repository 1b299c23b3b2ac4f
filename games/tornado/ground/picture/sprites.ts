import type { Brush } from './brush';

interface Sprite {
  canvas: OffscreenCanvas;
  /** All that the picture depends on. */
  key: string;
}

export type Scenery = Map<string, Sprite>;

export interface Sketch {
  name: string;
  /** The sketch is painted again when this changes. */
  version: string;
  /** Its bounds in pixels, from the middle of the horizon. */
  box: [left: number, top: number, right: number, bottom: number];
  paint(brush: Brush): void;
}

/** Draws something that seldom changes, from a kept picture of it. */
export function stamp(brush: Brush, kept: Scenery, sketch: Sketch) {
  const { context, camera, colours } = brush;
  const { a: density, e, f } = context.getTransform();
  const [left, top, right, bottom] = sketch.box.map((edge, side) =>
    (side < 2 ? Math.floor : Math.ceil)(edge * density),
  );
  const key = [density, camera.scale, colours.ink, sketch.version];

  let sprite = kept.get(sketch.name);
  if (sprite?.key !== key.join()) {
    const canvas = sprite?.canvas ?? new OffscreenCanvas(1, 1);
    canvas.width = Math.max(1, right - left);
    canvas.height = Math.max(1, bottom - top);
    const own = canvas.getContext(
      '2d',
    ) as unknown as typeof context;
    own.setTransform(density, 0, 0, density, -left, -top);
    const centred = { ...camera, left: 0, top: 0 };
    sketch.paint({ context: own, camera: centred, colours });
    sprite = { canvas, key: key.join() };
    kept.set(sketch.name, sprite);
  }

  // On whole pixels, the copy is both sharp and quick.
  context.save();
  context.resetTransform();
  context.drawImage(
    sprite.canvas,
    left + Math.round(camera.left * density + e),
    top + Math.round(camera.top * density + f),
  );
  context.restore();
}
