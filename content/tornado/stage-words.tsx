import { NextIntlClientProvider, useLocale, useMessages } from 'next-intl';
import { useMemo, type ReactNode } from 'react';

/** Lets a stage's parts find the words under `game.<of>` where they look for any game's. */
export function StageWords({ of, children }: { of: 'ground' | 'replay'; children: ReactNode }) {
  const all = useMessages();
  const messages = useMemo(() => ({ ...all, game: { ...all.game, ...all.game[of] } }), [all, of]);
  return (
    <NextIntlClientProvider locale={useLocale()} messages={messages}>
      {children}
    </NextIntlClientProvider>
  );
}
