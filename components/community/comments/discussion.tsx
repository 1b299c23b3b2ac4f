import { useTranslations } from 'next-intl';
import { useCallback, useMemo, useRef, useState } from 'react';
import type { CommentPage, Thread } from '@/lib/community/comment';
import { ask } from '@/lib/community/request';
import { withComment, withReplies, withThreads } from '@/lib/community/threads';
import shared from '../community.module.css';
import { ListEnd } from '../list-end';
import { usePages } from '../use-pages';
import styles from './comments.module.css';
import { DiscussionContext } from './context';
import { NewComment } from './new-comment';
import { ThreadView } from './thread';

export function Discussion({ lesson }: { lesson: string }) {
  const t = useTranslations('comments');
  const listRef = useRef<HTMLDivElement>(null);
  const [news, setNews] = useState({ event: '', count: 0 });

  const load = useCallback(
    async (cursor: string | number) => {
      const page = await ask<CommentPage<Thread>>(`comments?lesson=${lesson}&cursor=${cursor}`);
      return { items: page.comments, next: page.next };
    },
    [lesson],
  );
  const pages = usePages(load, withThreads);
  const { items: threads, setItems: setThreads } = pages;

  const context = useMemo<DiscussionContext>(
    () => ({
      lesson,
      show(comment, event) {
        setThreads((known) => withComment(known, comment));
        setNews(({ count }) => ({ event, count: count + 1 }));
        // The button that had the focus goes with the comment.
        if (event === 'erased') listRef.current?.focus({ preventScroll: true });
      },
      showReplies: (parent, page) => setThreads((known) => withReplies(known, parent, page)),
    }),
    [lesson, setThreads],
  );

  return (
    <DiscussionContext value={context}>
      <NewComment />
      <div ref={listRef} tabIndex={-1} className={styles.threads}>
        <ol className={shared.list}>
          {threads.map((thread) => (
            <ThreadView key={thread.id} thread={thread} />
          ))}
        </ol>
        <ListEnd pages={pages} empty={t('empty')} />
      </div>
      <div role="status" className="visually-hidden">
        {news.event && <p key={news.count}>{t(`news.${news.event}`)}</p>}
      </div>
    </DiscussionContext>
  );
}
