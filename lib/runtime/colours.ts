// A canvas ignores a colour that it cannot read, and paints with the last one instead.

import { CodeError } from './problem';
import type { PatchedSources } from './patched-sources';

const STYLES = ['fillStyle', 'strokeStyle', 'shadowColor'];
const MOST_REMEMBERED = 5_000;

const readable = new Set<string>();
const watched = new WeakSet<object>();
let isChecking = false;

function isColour(context: CanvasRenderingContext2D, text: string): boolean {
  if (readable.has(text)) return true;
  try {
    context.createLinearGradient(0, 0, 0, 0).addColorStop(0, text);
  } catch {
    return false;
  }
  if (readable.size >= MOST_REMEMBERED) readable.clear();
  readable.add(text);
  return true;
}

/** Runs `draw`, in which `context` throws at such a colour, as a gradient does in Chromium. */
export function refuseBadColours(context: CanvasRenderingContext2D, draw: () => void): void {
  interceptStyles(context);
  isChecking = true;
  try {
    draw();
  } finally {
    isChecking = false;
  }
}

function interceptStyles(context: CanvasRenderingContext2D): void {
  if (watched.has(context)) return;
  watched.add(context);
  const builtIn = Object.getPrototypeOf(context);
  for (const style of STYLES) {
    const { get, set } = Object.getOwnPropertyDescriptor(builtIn, style)!;
    Object.defineProperty(context, style, {
      get,
      set(value: unknown) {
        const isGradient = typeof value === 'object' && value !== null;
        if (isChecking && !isGradient && !isColour(context, String(value))) {
          throw new TypeError(
            `The value provided ('${String(value)}') could not be parsed as a color.`,
          );
        }
        set!.call(context, value);
      },
    });
  }
}

/** Finds a colour that the reader has misspelt, even if this frame or theme does not paint with it. */
export function checkPalettes(
  context: CanvasRenderingContext2D,
  palettes: object,
  sources: PatchedSources,
): void {
  const texts = Object.values(palettes).flatMap((palette) => Object.values(palette ?? {}));
  for (const text of texts) {
    // A palette may hold a list of colours, with spaces between them.
    if (typeof text !== 'string' || text.split(' ').every((one) => isColour(context, one)))
      continue;
    const location = !isColour(context, text) && sources.findString(text);
    if (location) throw new CodeError({ kind: 'bad-colour', subject: text, ...location });
  }
}
