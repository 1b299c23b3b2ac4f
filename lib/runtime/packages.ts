import * as uniformFloat64 from 'pure-rand/distribution/uniformFloat64';
import * as uniformInt from 'pure-rand/distribution/uniformInt';
import * as xoroshiro128plus from 'pure-rand/generator/xoroshiro128plus';
import * as sound from '../engine/sound';
import type { Scope } from './module-graph';
import { SOUND_FILE } from './sources';

/** The npm packages that a game's files may import. They are bundled into the worker. */
export const PACKAGES: Record<string, Scope> = {
  'pure-rand/distribution/uniformFloat64': uniformFloat64,
  'pure-rand/distribution/uniformInt': uniformInt,
  'pure-rand/generator/xoroshiro128plus': xoroshiro128plus,
  // The host collects the sounds, so the game must use the host's own copy of this module.
  [SOUND_FILE]: sound,
};
