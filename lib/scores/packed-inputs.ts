// Inputs as they are stored, in a twelfth of JSON's room. In `3U12u`, Up goes down at tick 3 and
// comes back up 12 ticks later.

import type { Button } from '../engine/game';
import type { TimedInput } from './contract';

const BUTTONS: Record<string, Button> = { u: 'up', d: 'down', l: 'left', r: 'right' };

export function packInputs(inputs: TimedInput[]): string {
  const items = inputs.map(({ tick, button, down }, index) => {
    const wait = tick - (inputs[index - 1]?.tick ?? 0);
    return wait + (down ? button[0].toUpperCase() : button[0]);
  });
  return items.join('');
}

export function unpackInputs(packed: string): TimedInput[] {
  let tick = 0;
  return Array.from(packed.matchAll(/(\d+)(\D)/g), ([, wait, letter]) => {
    tick += Number(wait);
    const lower = letter.toLowerCase();
    return { tick, button: BUTTONS[lower], down: letter !== lower };
  });
}
