import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Comment } from '@/lib/community/comment';
import { readDraft, readTies } from '@/lib/community/kept';
import { Button } from '../../ui/button';
import { Byline, CommentText } from '../comment-text';
import shared from '../community.module.css';
import { DeleteForm, EditForm, ReportForm } from './comment-forms';
import styles from './comments.module.css';
import { useDiscussion } from './context';
import { useDisclosure } from './use-disclosure';

/** One comment and what the reader can do to it, after the buttons in `children`. */
export function CommentView({ comment, children }: { comment: Comment; children: ReactNode }) {
  const t = useTranslations('comments');
  const { lesson } = useDiscussion();
  const { key, reported } = readTies(comment);
  const { form, asked, opens, close } = useDisclosure<'edit' | 'delete' | 'report'>(() =>
    key && readDraft(`edit:${comment.id}`) ? 'edit' : undefined,
  );

  return (
    <article className={shared.entry} data-comment={comment.id}>
      <Byline name={comment.name} date={comment.createdAt}>
        {comment.editedAt && <span>{t('edited')}</span>}
        {key && <span className={shared.tag}>{t('yours')}</span>}
      </Byline>
      {form !== 'edit' && <CommentText lesson={lesson} comment={comment} />}
      <div className={styles.actions} hidden={form !== undefined}>
        {children}
        {key ? (
          <>
            <Button {...opens('edit')}>{t('edit')}</Button>
            <Button {...opens('delete')}>{t('delete')}</Button>
          </>
        ) : (
          <Button aria-disabled={reported} {...(!reported && opens('report'))}>
            {t(reported ? 'reported' : 'report')}
          </Button>
        )}
      </div>
      {key && form === 'edit' && (
        <EditForm comment={comment} secret={key} takesFocus={asked} onClose={close} />
      )}
      {key && form === 'delete' && <DeleteForm comment={comment} secret={key} onClose={close} />}
      {form === 'report' && <ReportForm comment={comment} onClose={close} />}
    </article>
  );
}
