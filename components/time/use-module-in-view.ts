import { useEffect, useRef, useState } from 'react';
import { watchPresence } from '../game/attention';
import { listen } from '@/lib/listen';
import { useModule } from '../ui/use-module';

/** More than the longest stretch of text between two stops of the Tab key. */
const TAB_REACH_PX = 2_000;

/** Loads a figure's code when the element given `figureRef` comes into view, or `sooner`. */
export function useModuleInView<Module>(load: () => Promise<Module>, sooner = false) {
  const figureRef = useRef<HTMLElement>(null);
  const [present, setPresent] = useState(false);
  const [inReach, setInReach] = useState(false);

  // Any part of it counts: at a high zoom, the window holds only a sliver of a figure.
  useEffect(() => watchPresence(figureRef.current!, setPresent, 0), []);

  // Tab would jump over a figure whose controls have not loaded.
  useEffect(
    () =>
      listen(document, {
        keyup({ key, target }) {
          if (key !== 'Tab') return;
          const [from, to] = [target as Element, figureRef.current!].map((element) =>
            element.getBoundingClientRect(),
          );
          if (to.height > 0 && Math.abs(to.top - from.top) < TAB_REACH_PX) setInReach(true);
        },
      }),
    [],
  );

  return { figureRef, present, ...useModule(load, present || inReach || sooner) };
}
