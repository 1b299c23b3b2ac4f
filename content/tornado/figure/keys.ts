import { BUTTONS } from '@/components/game/input/keyboard';
import { listen, type Stop } from '@/lib/listen';
import type { Point, Settings } from '@/lib/engine/game';
import { change } from './link';
import {
  cutAt,
  moveTornado,
  nudgeProbe,
  removeTornado,
  stride,
  turnCut,
  zoom,
  ZOOM_STEP,
} from './moves';

const WAYS = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: 1 },
  down: { x: 0, y: -1 },
};
const ZOOMS: Record<string, number | undefined> = {
  '+': ZOOM_STEP,
  '=': ZOOM_STEP,
  '-': 1 / ZOOM_STEP,
};

type Move = (settings: Settings) => Settings;

/** Home and End, by handle, as on any slider. */
const ENDS: Record<string, Move | undefined> = {
  'bearing Home': () => ({ bearing: 0 }),
  'bearing End': () => ({ bearing: 359 }),
  'height Home': (settings) => cutAt(settings, settings.ground),
  'height End': (settings) => cutAt(settings, Infinity),
};

/** What a key does depends on the handle that has focus. With none, it moves the probe. */
function moveFor(
  { key, code, shiftKey }: KeyboardEvent,
  { handle, slot }: DOMStringMap,
): Move | null {
  const factor = ZOOMS[key];
  if (factor) return (settings) => zoom(settings, factor);
  if (slot && key === 'Delete') return (settings) => removeTornado(settings, Number(slot));

  const button = BUTTONS[code];
  if (!button) return ENDS[`${handle} ${key}`] ?? null;
  const way = WAYS[button];
  return (settings) => {
    if (slot) return nudgeTornado(settings, Number(slot), way);
    if (handle === 'height') return nudgeProbe(settings, { x: 0, y: way.x + way.y });
    if (handle === 'bearing' || shiftKey) return turnCut(settings, way.x + way.y);
    return nudgeProbe(settings, way);
  };
}

function nudgeTornado(settings: Settings, slot: number, way: Point): Settings {
  const step = stride(settings.span);
  const to = { x: settings[`x${slot}`] + way.x * step, y: settings[`y${slot}`] + way.y * step };
  return moveTornado(slot, to);
}

export function listenToKeys(stage: HTMLElement): Stop {
  return listen(stage, {
    keydown(event) {
      const target = event.target as HTMLElement;
      const isModified = event.ctrlKey || event.metaKey || event.altKey;
      if (isModified || target.closest('input, [role="slider"]:not([data-handle])')) return;
      const move = moveFor(event, target.dataset);
      if (!move) return;
      event.preventDefault();
      // A tornado's handle goes with it, and focus must not fall back to the top of the page.
      if (event.key === 'Delete') stage.focus({ preventScroll: true });
      change(move);
    },
  });
}
