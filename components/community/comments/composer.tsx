import { useTranslations } from 'next-intl';
import { useId, useRef, useState, type KeyboardEvent, type SyntheticEvent } from 'react';
import { BLANK, type Draft } from '@/lib/community/kept';
import { lastName } from '@/lib/community/name';
import { BODY, countCharacters, measure, NAME } from '@/lib/community/text';
import { Button } from '../../ui/button';
import shared from '../community.module.css';
import { Failure } from '../failure';
import { useRequest } from '../use-request';
import styles from './comments.module.css';
import { MomentButton } from './moment-button';
import type { useDraft } from './use-draft';

interface Props {
  purpose: 'post' | 'reply' | 'edit';
  drafting: ReturnType<typeof useDraft>;
  send(draft: Draft, name: string): Promise<void>;
  takesFocus?: boolean;
  /** Given for a form that can be closed. */
  onClose?(): void;
}

/** Counting a pasted book to its end would stall the page. */
const MOST_COUNTED = 10_000;

export function Composer({ purpose, drafting: { draft, keep }, send, takesFocus, onClose }: Props) {
  const t = useTranslations('comments');
  const id = useId();
  const bodyRef = useRef<HTMLTextAreaElement>(null);
  const nameRef = useRef<HTMLInputElement>(null);
  const [name, setName] = useState(lastName);
  const [tried, setTried] = useState(false);
  const { run, busy, failure } = useRequest();

  const isSigned = purpose !== 'edit';
  const body = measure(draft.body, BODY);
  const signature = isSigned ? measure(name, NAME) : { text: '' };
  const count = countCharacters(body.text, MOST_COUNTED);
  // Too much is pointed out at once, and too little only when the reader tries to send it.
  const [bodyFault, nameFault] = [body.fault, signature.fault].map((fault) =>
    fault === 'empty' && !tried ? undefined : fault,
  );
  const fault = (bodyFault && `body-${bodyFault}`) ?? (nameFault && `name-${nameFault}`);

  function finish(): void {
    keep(BLANK);
    setTried(false);
    onClose?.();
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    setTried(true);
    if (body.fault) bodyRef.current?.focus();
    else if (signature.fault) nameRef.current?.focus();
    else void run(() => send(draft, signature.text).then(finish));
  }

  function sendOnShortcut(event: KeyboardEvent): void {
    const isShortcut = event.key === 'Enter' && (event.ctrlKey || event.metaKey);
    if (isShortcut && !event.nativeEvent.isComposing) submit(event);
  }

  return (
    <form className={styles.composer} onSubmit={submit}>
      <label
        htmlFor={`${id}body`}
        className={purpose === 'post' ? shared.label : 'visually-hidden'}
      >
        {t(`labels.${purpose}`)}
      </label>
      <textarea
        ref={bodyRef}
        id={`${id}body`}
        className={shared.field}
        dir="auto"
        placeholder={t(`placeholders.${purpose}`)}
        value={draft.body}
        readOnly={busy}
        autoFocus={takesFocus}
        aria-invalid={Boolean(bodyFault)}
        aria-describedby={`${id}hint ${id}fault`}
        onChange={({ target }) => keep({ ...draft, body: target.value })}
        onKeyDown={sendOnShortcut}
      />
      <p id={`${id}hint`} className={styles.hint}>
        <span>{t.rich('hint', { code: (text) => <code>{text}</code> })}</span>{' '}
        <span data-over={count > BODY.maxCharacters || undefined}>
          {`${count}${count < MOST_COUNTED ? '' : '+'}/${BODY.maxCharacters}`}
        </span>
      </p>
      <div className={styles.foot}>
        {isSigned && (
          <label className={shared.label}>
            {t('name')}
            <input
              ref={nameRef}
              className={shared.field}
              autoComplete="nickname"
              value={name}
              aria-invalid={Boolean(nameFault)}
              aria-describedby={`${id}fault`}
              onChange={({ target }) => setName(target.value)}
            />
          </label>
        )}
        <div className={shared.row}>
          <MomentButton
            moment={draft.moment}
            onChange={(moment) => keep({ ...draft, moment })}
            run={run}
          />
          {onClose && <Button onClick={finish}>{t('cancel')}</Button>}
          <Button type="submit" look="solid" aria-busy={busy}>
            {t(`submit.${purpose}`)}
          </Button>
        </div>
      </div>
      <Failure id={`${id}fault`} code={fault ?? failure}>
        {!fault && t('kept')}
      </Failure>
    </form>
  );
}
