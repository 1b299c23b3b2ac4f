import type { Theme } from '@/lib/engine/game';
import { readStored, writeStored } from '@/lib/storage';

const KEY = 'boucle:theme';
const DARK = '(prefers-color-scheme: dark)';

/** Runs before the first paint, so that the wrong theme never flashes. */
export const THEME_SCRIPT = `{let t;try{t=localStorage.getItem('${KEY}')}catch{}document.documentElement.dataset.theme=t??(matchMedia('${DARK}').matches?'dark':'light')}`;

export function currentTheme(): Theme {
  return document.documentElement.dataset.theme === 'dark' ? 'dark' : 'light';
}

export function toggleTheme(): void {
  const theme = currentTheme() === 'dark' ? 'light' : 'dark';
  document.documentElement.dataset.theme = theme;
  writeStored(KEY, theme);
}

/** Follows the system's theme for as long as the reader has not chosen one. */
export function followSystemTheme(): () => void {
  const system = matchMedia(DARK);
  const follow = () => {
    document.documentElement.dataset.theme = readStored(KEY) ?? (system.matches ? 'dark' : 'light');
  };
  system.addEventListener('change', follow);
  return () => system.removeEventListener('change', follow);
}
