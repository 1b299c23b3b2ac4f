import { expect, test } from 'vitest';
import { listFilesDeep } from '../content/files';
import { createTestHost } from '../worker/testing';
import { LoopGuard } from './loop-guard';
import { Runtime } from './runtime';

/** The games of stages. The run of a pitfall's trial takes no snapshots. */
const ENTRIES = listFilesDeep('games').filter((path) => /(?<!trials)\/index\.ts$/.test(path));

// Without a complete image there is no snapshot, and each seek re-executes from tick 0.
test.each(ENTRIES)('the heap of %s can be copied in the sandbox', (entry) => {
  const game = entry.split('/')[1];
  const { project, surface } = createTestHost(game);
  const createInstance = new Runtime(project, new LoopGuard(() => 0)).createFactory(entry, surface);
  const { isComplete, isPortable } = createInstance({ seed: 1, settings: {} }, {}).captureHeap();
  expect({ isComplete, isPortable }).toEqual({ isComplete: true, isPortable: true });
});
