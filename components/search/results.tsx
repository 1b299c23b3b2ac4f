import { useEffect, useMemo, useState, type RefObject } from 'react';
import { fetchJson } from '@/lib/static-files';
import type { Marked } from '@/lib/search/excerpt';
import { openIndex, type Result } from '@/lib/search/search';
import { listen } from '@/lib/listen';
import styles from './results.module.css';
import type { SearchProps } from './search';

interface Props extends SearchProps {
  query: string;
  inputRef: RefObject<HTMLInputElement | null>;
  /** The query on which Enter was pressed before its answer had come. */
  enteredRef: RefObject<string | null>;
  close(): void;
}

interface Answer {
  query: string;
  results: Result[];
  failed?: boolean;
  /** The result that Enter opens. */
  active: number;
}

const optionId = (index: number): string => `search-result-${index}`;

export function Results({ indexUrl, words, query, inputRef, enteredRef, close }: Props) {
  const search = useMemo(() => openIndex((name) => fetchJson(indexUrl + name)), [indexUrl]);
  const [answer, setAnswer] = useState<Answer>({ query: '', results: [], active: 0 });
  const { results, active } = answer;

  useEffect(() => {
    let isLatest = true;
    search(query).then(
      (results) => isLatest && setAnswer({ query, results, active: 0 }),
      () => isLatest && setAnswer({ query, results: [], active: 0, failed: true }),
    );
    return () => void (isLatest = false);
  }, [search, query]);

  useEffect(() => {
    const input = inputRef.current!;
    const option = document.getElementById(optionId(active));
    input.setAttribute('aria-expanded', String(option !== null));
    input.setAttribute('aria-activedescendant', option?.id ?? '');
    option?.scrollIntoView({ block: 'nearest' });
    if (enteredRef.current === answer.query) option?.click();

    return listen(input, {
      keydown(event) {
        const move = { ArrowDown: 1, ArrowUp: results.length - 1 }[event.key];
        if (event.isComposing) return;
        if (event.key === 'Enter') {
          // Closing gives the focus back to the button, which this same key would then press.
          event.preventDefault();
          if (answer.query === input.value) option?.click();
        } else if (move !== undefined && option) {
          event.preventDefault();
          setAnswer({ ...answer, active: (active + move) % results.length });
        }
      },
    });
  }, [answer, results, active, inputRef, enteredRef]);

  const isFound = results.length > 0;
  const status = answer.failed ? words.failed : answer.query.trim() ? words.none : words.hint;
  return (
    <>
      <p role="status" className={isFound ? 'visually-hidden' : undefined}>
        {isFound ? `${words.results} (${results.length})` : status}
      </p>
      <div
        id="search-results"
        role="listbox"
        aria-label={words.results}
        className={styles.results}
        data-query={answer.query}
        hidden={!isFound}
      >
        {results.map(({ passage, title, excerpt }, index) => (
          <a
            key={index}
            id={optionId(index)}
            role="option"
            aria-selected={index === active}
            href={passage.href}
            lang={passage.lang}
            tabIndex={-1}
            onClick={close}
          >
            <span className={styles.place}>
              <strong>
                <Marks pieces={title} />
              </strong>{' '}
              {passage.heading && <span className="eyebrow">{passage.lesson}</span>}
            </span>{' '}
            <span className={passage.code ? styles.code : styles.excerpt}>
              {passage.code && <small>{passage.code} </small>}
              <Marks pieces={excerpt} />
            </span>
          </a>
        ))}
      </div>
    </>
  );
}

function Marks({ pieces }: { pieces: Marked }) {
  return pieces.map((piece, index) => (index % 2 ? <mark key={index}>{piece}</mark> : piece));
}
