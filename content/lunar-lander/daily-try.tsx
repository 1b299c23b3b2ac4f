'use client';

import { useSyncExternalStore, type ComponentProps } from 'react';
import { Try } from '@/components/lesson/try';
import { dailySeed } from '@/games/lander/variants/daily';

function everyMinute(check: () => void): () => void {
  const timer = setInterval(check, 60_000);
  return () => clearInterval(timer);
}

/** A suggestion that sets up today's terrain. Pages are built ahead, so the browser gives the date. */
export function DailyTry(props: ComponentProps<typeof Try>) {
  const day = useSyncExternalStore(
    everyMinute,
    () => dailySeed(Date.now()),
    () => 0,
  );
  return <Try {...props} settings={{ day }} />;
}
