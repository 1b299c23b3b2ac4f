import { useEffect, useRef, useState } from 'react';
import type { Locale } from '@/lib/i18n/locales';
import { findObstacle, saveAll, savedLessonPaths, type Obstacle } from '@/lib/offline/library';
import { localeOf, type Outcome } from '@/lib/offline/protocol';

interface Saving {
  status: 'idle' | 'saving' | Outcome | Obstacle;
  /** Lessons in the reader's language that are saved or, while saving, dealt with. */
  count: number;
  total: number;
}

async function look(locale: Locale): Promise<Partial<Saving>> {
  const obstacle = findObstacle();
  if (obstacle) return { status: obstacle };
  try {
    return { count: (await savedLessonPaths()).filter((path) => localeOf(path) === locale).length };
  } catch {
    return { status: 'refused' };
  }
}

export function useSaving(locale: Locale, total: number) {
  const [saving, setSaving] = useState<Saving>({ status: 'idle', count: 0, total });
  const running = useRef<AbortController>(null);
  const update = (change: Partial<Saving>) => setSaving((before) => ({ ...before, ...change }));

  useEffect(() => {
    void look(locale).then(update);
    return () => running.current?.abort();
  }, [locale]);

  async function start(): Promise<void> {
    const { signal } = (running.current = new AbortController());
    update({ status: 'saving', count: 0 });
    const status = await saveAll(locale, (count, total) => update({ count, total }), signal);
    if (!signal.aborted) update({ status, ...(await look(locale)) });
  }

  async function stop(): Promise<void> {
    running.current?.abort();
    update({ status: 'idle', ...(await look(locale)) });
  }

  return { ...saving, start, stop };
}
