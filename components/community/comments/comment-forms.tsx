import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { REPORT_REASONS, type Comment, type ReportReason } from '@/lib/community/comment';
import { keepTies, newKey, type Draft } from '@/lib/community/kept';
import { ask } from '@/lib/community/request';
import { Button } from '../../ui/button';
import { Choice } from '../../ui/choice';
import shared from '../community.module.css';
import { Failure } from '../failure';
import { useRequest } from '../use-request';
import styles from './comments.module.css';
import { Composer } from './composer';
import { useDiscussion } from './context';
import { useDraft } from './use-draft';

interface Props {
  comment: Comment;
  onClose(): void;
}

type OwnProps = Props & { secret: string };

export function EditForm({ comment, secret, ...props }: OwnProps & { takesFocus: boolean }) {
  const { show } = useDiscussion();
  const drafting = useDraft(`edit:${comment.id}`, { body: comment.body, moment: comment.moment });

  async function save({ body, moment }: Draft): Promise<void> {
    const options = { method: 'PATCH', body: { body, moment }, secret };
    show(await ask<Comment>(`comments/${comment.id}`, options), 'saved');
  }

  return <Composer purpose="edit" drafting={drafting} send={save} {...props} />;
}

export function DeleteForm({ comment, secret, onClose }: OwnProps) {
  const { show } = useDiscussion();

  async function erase(): Promise<void> {
    show(await ask<Comment>(`comments/${comment.id}`, { method: 'DELETE', secret }), 'erased');
    keepTies(comment, null);
  }

  return <Confirmation purpose="delete" confirm={erase} onClose={onClose} />;
}

export function ReportForm({ comment, onClose }: Props) {
  const t = useTranslations('comments');
  const [reason, setReason] = useState<ReportReason>('abuse');
  const [key] = useState(newKey);

  async function report(): Promise<void> {
    await ask(`comments/${comment.id}/reports`, { method: 'POST', body: { reason, key } });
    keepTies(comment, { reported: true });
    onClose();
  }

  const options = REPORT_REASONS.map((value) => ({ value, text: t(`reasons.${value}`) }));
  return (
    <Confirmation purpose="report" confirm={report} onClose={onClose}>
      <Choice label={t('reason')} options={options} value={reason} onChange={setReason} />
    </Confirmation>
  );
}

interface ConfirmationProps {
  purpose: 'delete' | 'report';
  confirm(): Promise<void>;
  onClose(): void;
  children?: ReactNode;
}

/** Focus lands on the question, so that it is read, and a second Enter confirms nothing. */
const takeFocus = (element: HTMLElement | null) => element?.focus();

function Confirmation({ purpose, confirm, onClose, children }: ConfirmationProps) {
  const t = useTranslations('comments');
  const { run, busy, failure } = useRequest();
  return (
    <div className={styles.confirmation} onKeyDown={({ key }) => key === 'Escape' && onClose()}>
      <p ref={takeFocus} tabIndex={-1}>
        {t(`questions.${purpose}`)}
      </p>
      {children}
      <Failure code={failure} />
      <div className={shared.row}>
        <Button look="solid" aria-busy={busy} onClick={() => run(confirm)}>
          {t(`submit.${purpose}`)}
        </Button>
        <Button onClick={onClose}>{t('cancel')}</Button>
      </div>
    </div>
  );
}
