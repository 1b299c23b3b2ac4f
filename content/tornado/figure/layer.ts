import type { Layout } from '@/games/tornado/slices/layout';
import type { Sight } from '@/games/tornado/slices/sight';
import type { Settings } from '@/lib/engine/game';

/** What each layer of the overlay is drawn from. */
export interface LayerProps {
  layout: Layout;
  sight: Sight;
  settings: Settings;
}
