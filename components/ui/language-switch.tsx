'use client';

import { usePathname } from 'next/navigation';
import type { MouseEvent } from 'react';
import { LOCALE_COOKIE, LOCALE_NAMES, type Locale } from '@/lib/i18n/locales';

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** The heading or listing nearest the top of the window. It has the same id in every language. */
function placeOnPage(): string {
  const anchors = [...document.querySelectorAll('article :is(h2, h3, [data-snippet])[id]')];
  if (document.documentElement.dataset.view === 'workshop') return location.hash;
  const distance = (anchor: Element) => Math.abs(anchor.getBoundingClientRect().top);
  const [nearest] = anchors.sort((a, b) => distance(a) - distance(b));
  return nearest && distance(nearest) < scrollY ? nearest.id : '';
}

export function LanguageSwitch({ to }: { to: Locale }) {
  const path = usePathname().replace(/^\/[^/]+/, `/${to}`);

  function keepPlace({ currentTarget }: MouseEvent<HTMLAnchorElement>): void {
    // The workshop has the lesson's HTML, in which this link leads to the other lesson.
    currentTarget.pathname = path;
    currentTarget.hash = placeOnPage();
    currentTarget.search = location.search;
    document.cookie = `${LOCALE_COOKIE}=${to}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  }

  return (
    <a href={path} lang={to} hrefLang={to} onClick={keepPlace}>
      {LOCALE_NAMES[to]}
    </a>
  );
}
