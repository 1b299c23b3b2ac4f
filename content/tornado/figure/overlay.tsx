import { memo, useEffect, useRef, useState, type ComponentType } from 'react';
import { layOut } from '@/games/tornado/slices/layout';
import { sightOf } from '@/games/tornado/slices/sight';
import type { Settings } from '@/lib/engine/game';
import { Axes } from './axes';
import styles from './overlay.module.css';
import { Handles } from './handles';
import type { LayerProps } from './layer';
import { useSettings } from './link';
import { Marks } from './marks';
import { Titles } from './titles';

/** All that lies over the canvas: its text, in the page's font and language, and its handles. */
export function Overlay() {
  return <Sheet settings={useSettings()} layers={Layers} />;
}

interface SheetProps {
  settings: Settings;
  layers: ComponentType<LayerProps>;
}

/** Lays `layers` over the canvas, with the layout that its size gives. */
export function Sheet({ settings, layers: Layers }: SheetProps) {
  const ref = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<DOMRectReadOnly | null>(null);

  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setSize(contentRect));
    observer.observe(ref.current!);
    return () => observer.disconnect();
  }, []);

  const sight = sightOf(settings);
  const layout = size && layOut(sight, size.width, size.height);
  return (
    <div ref={ref} className={styles.overlay}>
      {layout && <Layers layout={layout} sight={sight} settings={settings} />}
    </div>
  );
}

/** The settings that the layers read, besides those that shape their layout. */
const SHOWN = /^(cloudBaseAltitude|selected|(present|x|y)\d)$/;

function fingerprint({ layout, sight, settings }: LayerProps): string {
  const shown = Object.entries(settings).filter(([name]) => SHOWN.test(name));
  return JSON.stringify([layout, sight, shown]);
}

// Most sliders change the wind and leave every label as it is.
const Layers = memo(
  function Layers(props: LayerProps) {
    return (
      <>
        <svg aria-hidden="true">
          <Axes {...props} />
          <Titles {...props} />
          <Marks {...props} />
        </svg>
        <Handles {...props} />
      </>
    );
  },
  (before, after) => fingerprint(before) === fingerprint(after),
);
