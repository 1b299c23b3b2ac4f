// The probe observes drawing in pages, frames and the sandbox's worker, with no hook in the product.
// Its functions are serialised, so none may refer to a value outside its own body.

import { NAME_HELPER } from '../bench';
import { installCollector } from './collector';
import { instrumentFrame } from './frame';
import { hookPictures } from './hook-pictures';
import { hookSpans } from './hook-spans';
import { patchWorkerFetch } from './patch-fetch';
import type { ProbeOptions } from './types';
import { instrumentWorker } from './worker';

/** An init script for every frame of a page. The top frame then has `window.benchProbe`. */
export function createProbeScript(options: ProbeOptions = { mode: 'rasterise' }): string {
  const hooks = `{ hookPictures: ${hookPictures}, hookSpans: ${hookSpans} }`;
  const args = `${hooks}, ${JSON.stringify(options)}`;
  // In the worker `__name` is a parameter, so that edited code sees no extra global.
  const workerSource = `((__name) => (${instrumentWorker})(${args}))((value) => value);`;
  return `${NAME_HELPER};
    (${instrumentFrame})(${args});
    if (window === top) {
      (${installCollector})();
      (${patchWorkerFetch})(${JSON.stringify(workerSource)});
    }`;
}
