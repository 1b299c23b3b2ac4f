'use client';

import { useTranslations } from 'next-intl';
import { useCallback, useEffect, useRef, type ReactNode } from 'react';
import { PAGE_SIZE, type CatalogueStart, type Entry } from '@/lib/catalogue/entry';
import { NO_FILTERS, passes, readFilters, readPages } from '@/lib/catalogue/filters';
import { fetchJson } from '@/lib/static-files';
import { progressChanges } from '@/lib/progress/records';
import { Button } from '../ui/button';
import { useModule } from '../ui/use-module';
import { useStore } from '../ui/use-store';
import { Card } from './card';
import styles from './catalogue.module.css';
import { FilterBar } from './filter-bar';
import { changeAddress, useQueryString } from './use-query-string';

interface Props extends CatalogueStart {
  /** Tools that concern every lesson. They go under the cards. */
  children: ReactNode;
}

export function Catalogue({ first, total, topics, url, children }: Props) {
  const t = useTranslations();
  const query = useQueryString();
  const filters = readFilters(query, topics);
  const pages = readPages(query);
  const isFiltered = Object.values(filters).some(Boolean);
  // An import of progress changes what the progress filter lets through.
  useStore(progressChanges, (count) => count);

  const needsAll = total > first.length && (isFiltered || pages > 1);
  const load = useCallback(() => fetchJson<Entry[]>(url), [url]);
  const { module: all, failed } = useModule(load, needsAll);
  const isWaiting = needsAll && !all;
  const matching = (all ?? first).filter((entry) => passes(entry, filters));
  const count = isFiltered ? matching.length : total;
  const shown = matching.slice(0, pages * PAGE_SIZE);

  // After "Show more", the keyboard carries on from the first new card.
  const listRef = useRef<HTMLOListElement>(null);
  const firstNewRef = useRef(-1);
  useEffect(() => {
    listRef.current!.children[firstNewRef.current]?.querySelector('a')?.focus();
    firstNewRef.current = -1;
  }, [shown.length]);

  function showMore(): void {
    firstNewRef.current = shown.length;
    changeAddress({ pages: String(pages + 1) });
  }

  function clear(): void {
    changeAddress({ ...NO_FILTERS, pages: '' });
    document.getElementById('lessons')!.focus();
  }

  return (
    <section className={styles.catalogue} aria-labelledby="lessons">
      <header>
        <h2 id="lessons" className="eyebrow" tabIndex={-1}>
          {t('site.lessons')}
        </h2>
        <p role="status">
          {isWaiting
            ? t(failed ? 'catalogue.failed' : 'catalogue.loading')
            : isFiltered && t('catalogue.count', { count, total })}
        </p>
        {isFiltered && (
          <Button icon="close" onClick={clear}>
            {t('catalogue.clear')}
          </Button>
        )}
        <FilterBar {...{ filters, topics }} />
      </header>

      <ol ref={listRef}>
        {shown.map((entry) => (
          <Card key={entry.slug} entry={entry} />
        ))}
      </ol>
      {count === 0 && !isWaiting && <p className={styles.empty}>{t('catalogue.empty')}</p>}
      {count > shown.length && (
        <Button look="outline" className={`needs-script ${styles.more}`} onClick={showMore}>
          {t('catalogue.more', { count: Math.min(PAGE_SIZE, count - shown.length) })}
        </Button>
      )}
      <footer>{children}</footer>
    </section>
  );
}
