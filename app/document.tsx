import localFont from 'next/font/local';
import type { ReactNode } from 'react';
import { THEME_SCRIPT } from '@/components/ui/theme';
import './styles/tokens.css';
import './styles/base.css';
import './styles/code.css';
import './styles/print.css';

const display = localFont({
  src: '../node_modules/@fontsource/fraunces/files/fraunces-latin-500-normal.woff2',
  // One weight is half the download. The range keeps a browser from faking a bolder one.
  weight: '100 900',
  variable: '--font-display',
  adjustFontFallback: 'Times New Roman',
});

const text = localFont({
  src: '../node_modules/@fontsource-variable/instrument-sans/files/instrument-sans-latin-wght-normal.woff2',
  weight: '400 700',
  variable: '--font-text',
});

const code = localFont({
  src: '../node_modules/@fontsource/jetbrains-mono/files/jetbrains-mono-latin-400-normal.woff2',
  variable: '--font-code',
  preload: false,
  adjustFontFallback: false,
  fallback: ['ui-monospace', 'Menlo', 'Consolas', 'monospace'],
});

export function Document({ lang, children }: { lang: string; children: ReactNode }) {
  return (
    <html
      lang={lang}
      className={`${display.variable} ${text.variable} ${code.variable}`}
      // The script below sets the theme before React arrives.
      suppressHydrationWarning
    >
      <body>
        <script dangerouslySetInnerHTML={{ __html: THEME_SCRIPT }} />
        {children}
      </body>
    </html>
  );
}
