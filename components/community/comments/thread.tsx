import { useTranslations } from 'next-intl';
import type { CommentPage, Thread } from '@/lib/community/comment';
import { readDraft } from '@/lib/community/kept';
import { ask } from '@/lib/community/request';
import { Button } from '../../ui/button';
import { moveFocus } from '../../ui/move-focus';
import shared from '../community.module.css';
import { Failure } from '../failure';
import { useRequest } from '../use-request';
import { CommentView } from './comment';
import styles from './comments.module.css';
import { useDiscussion } from './context';
import { NewComment } from './new-comment';
import { useDisclosure } from './use-disclosure';

export function ThreadView({ thread }: { thread: Thread }) {
  const t = useTranslations('comments');
  const { id, removed, replies, nextReplies } = thread;
  const { lesson, showReplies } = useDiscussion();
  const { form, asked, opens, close } = useDisclosure(() => readDraft(`reply:${id}`) && 'reply');
  const { run, busy, failure } = useRequest();

  async function loadReplies(): Promise<void> {
    const query = `lesson=${lesson}&parent=${id}&cursor=${nextReplies}`;
    showReplies(id, await ask<CommentPage>(`comments?${query}`));
  }

  // Replies are one level deep, so every Reply button answers the thread.
  const reply = !removed && <Button {...opens('reply')}>{t('reply')}</Button>;
  return (
    <li>
      {removed ? (
        <p className={shared.note}>{t(`removed.${removed}`)}</p>
      ) : (
        <CommentView comment={thread}>{reply}</CommentView>
      )}
      <div className={styles.replies}>
        {replies.map((comment) => (
          <CommentView key={comment.id} comment={comment}>
            {reply}
          </CommentView>
        ))}
        <Failure code={failure} />
        {nextReplies && (
          <Button
            look="outline"
            aria-busy={busy}
            onClick={({ currentTarget }) => {
              moveFocus(currentTarget.parentElement!.querySelector('article:last-of-type'));
              void run(loadReplies);
            }}
          >
            {t('moreReplies')}
          </Button>
        )}
        {form && <NewComment parent={id} takesFocus={asked} onClose={close} />}
      </div>
    </li>
  );
}
