// The page around a downloaded game. The site itself never shows it.

import { IntlProvider, type AbstractIntlMessages } from 'next-intl';
import { useCallback, useEffect, type ComponentType, type CSSProperties } from 'react';
import type { Game, Settings } from '@/lib/engine/game';
import type { Player } from '@/lib/engine/player';
import type { Locale } from '@/lib/i18n/locales';
import type { StageGame } from '../game/bare-stage';
import { followSystemTheme } from '../ui/theme';
import styles from './app.module.css';

export interface Page {
  locale: Locale;
  title: string;
  accent: { light: string; dark: string };
  /** The address of the lesson. */
  source: string;
  messages: AbstractIntlMessages;
}

interface Props {
  chosen: {
    name: string;
    entry: string;
    game: Game;
    settings: Settings;
    connectCode?(player: Player): void;
  };
  page: Page;
  Stage: ComponentType<StageGame>;
}

export function App({ chosen: { settings, connectCode, ...chosen }, page, Stage }: Props) {
  const { locale, title, accent, source, messages } = page;
  const colours = { '--accent-light': accent.light, '--accent-dark': accent.dark };
  const start = useCallback(
    (player: Player) => {
      connectCode?.(player);
      void player.restart({ settings });
    },
    [settings, connectCode],
  );

  useEffect(() => followSystemTheme(), []);
  useEffect(() => {
    // The keys work at once, with no click on the game first.
    document.querySelector<HTMLElement>('[data-game]')?.focus({ preventScroll: true });
  }, []);

  return (
    <IntlProvider locale={locale} messages={messages}>
      <main className={`accented ${styles.app}`} style={colours as CSSProperties}>
        <header>
          <h1>{title}</h1>
          <a className="eyebrow" href={source}>
            Boucle
          </a>
        </header>
        <Stage {...chosen} onOpen={start} />
      </main>
    </IntlProvider>
  );
}
