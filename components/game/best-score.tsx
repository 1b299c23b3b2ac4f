'use client';

import { useTranslations } from 'next-intl';
import { useEffect, useSyncExternalStore } from 'react';
import { BEST_PREFIX } from '@/lib/progress/records';
import { readStored, writeStored } from '@/lib/storage';
import { listen } from '@/lib/listen';
import { HudItem } from './hud';
import { useStage } from './stage-context';

/** The best score that a person has made in this browser, under the shipped rules. */
export function BestScore() {
  const t = useTranslations('stage');
  const { name, display } = useStage();
  const key = BEST_PREFIX + name;
  const stored = useSyncExternalStore(
    followOtherTabs,
    () => Number(readStored(key)) || 0,
    () => 0,
  );
  const best = Math.max(stored, display.fair ? Number(display.hud.score ?? 0) : 0);

  useEffect(() => {
    if (best > (Number(readStored(key)) || 0)) writeStored(key, String(best));
  }, [key, best]);

  return (
    <HudItem name="best" label={t('best')} value={best}>
      {best}
    </HudItem>
  );
}

function followOtherTabs(onChange: () => void): () => void {
  return listen(window, { storage: onChange });
}
