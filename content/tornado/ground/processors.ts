import type { Workbench } from '@/lib/editing/workbench';
import { openGpu } from '../dust/gpu';
import { shippedLane } from '../dust/pool';
import generated from '../generated.json';
import type { Processors } from './open-dust';

/** In the lesson, the shipped code runs on the GPU or in workers, and a reader's in the sandbox. */
export function processorsOf(workbench: Workbench): Processors {
  return {
    openGpu: () => openGpu(generated.shader),
    async startLane(edits) {
      if (!edits) return shippedLane(generated.workerUrl);
      const { sandboxLane } = await import('../dust/sandbox-lane');
      return sandboxLane(await workbench.sandbox(), edits);
    },
  };
}
