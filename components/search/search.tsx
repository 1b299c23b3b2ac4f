'use client';

import { useEffect, useRef, useState } from 'react';
import { Button } from '../ui/button';
import { listen } from '@/lib/listen';
import { useModule } from '../ui/use-module';
import styles from './search.module.css';

export interface SearchProps {
  indexUrl: string;
  words: Record<'open' | 'label' | 'close' | 'hint' | 'results' | 'none' | 'failed', string>;
}

const loadResults = () => import('./results');

/** Only the field is in each page's first load, so that no key is lost while the rest arrives. */
export function Search({ indexUrl, words }: SearchProps) {
  const dialogRef = useRef<HTMLDialogElement>(null);
  const inputRef = useRef<HTMLInputElement>(null);
  const enteredRef = useRef<string | null>(null);
  const [query, setQuery] = useState('');
  const [isOpen, setOpen] = useState(false);
  const { module, failed } = useModule(loadResults, isOpen);
  const close = () => dialogRef.current!.close();

  function open(): void {
    dialogRef.current!.showModal();
    inputRef.current!.select();
    enteredRef.current = null;
    setOpen(true);
  }

  useEffect(
    () =>
      listen(window, {
        keydown(event) {
          const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey;
          if (!isCommand || !/^k$/i.test(event.key) || event.defaultPrevented) return;
          event.preventDefault();
          open();
        },
      }),
    [],
  );

  return (
    <>
      <Button
        icon="search"
        label={words.open}
        className={`needs-script ${styles.opener}`}
        aria-keyshortcuts="Control+K Meta+K"
        onClick={open}
      >
        {words.open} <kbd>Ctrl K</kbd>
      </Button>
      <dialog
        ref={dialogRef}
        className={styles.dialog}
        aria-label={words.label}
        onClose={() => setOpen(false)}
        onClick={({ target, currentTarget }) => target === currentTarget && close()}
      >
        <div className={styles.field}>
          <input
            ref={inputRef}
            role="combobox"
            aria-label={words.label}
            aria-controls="search-results"
            aria-expanded={false}
            placeholder={words.label}
            enterKeyHint="go"
            autoComplete="off"
            autoCapitalize="off"
            spellCheck={false}
            maxLength={200}
            onChange={({ target }) => {
              enteredRef.current = null;
              setQuery(target.value);
            }}
            onKeyDown={({ key, nativeEvent, currentTarget }) => {
              if (key === 'Enter' && !nativeEvent.isComposing)
                enteredRef.current = currentTarget.value;
            }}
          />
          <Button icon="close" label={words.close} onClick={close} />
        </div>
        {isOpen && module && (
          <module.Results {...{ indexUrl, words, query, inputRef, enteredRef, close }} />
        )}
        {failed && <p role="status">{words.failed}</p>}
      </dialog>
    </>
  );
}
