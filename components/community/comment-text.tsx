import { useFormatter, useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Comment } from '@/lib/community/comment';
import { parseComment } from '@/lib/community/markup';
import { Icon } from '../ui/icon';
import styles from './community.module.css';

interface BylineProps {
  name: string;
  date: string | number;
  children?: ReactNode;
}

/** Who wrote something and when, in the reader's own time zone. */
export function Byline({ name, date, children }: BylineProps) {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  const time = new Date(date);
  const text = useFormatter().dateTime(time, { dateStyle: 'medium', timeStyle: 'short', timeZone });
  return (
    <header className={styles.byline}>
      <bdi>{name}</bdi>
      <time dateTime={time.toISOString()}>{text}</time>
      {children}
    </header>
  );
}

interface Props {
  lesson: string;
  comment: Pick<Comment, 'body' | 'moment'>;
}

/** A comment's words, which only ever become text nodes, and its moment. */
export function CommentText({ lesson, comment: { body, moment } }: Props) {
  const t = useTranslations('comments');
  const locale = useLocale();
  return (
    <>
      <div className={styles.text}>
        {parseComment(body).map((block, index) =>
          'code' in block ? (
            <pre key={index}>
              <code>{block.code}</code>
            </pre>
          ) : (
            <p key={index} dir="auto">
              {block.spans.map(({ text, isCode }, at) =>
                isCode ? <code key={at}>{text}</code> : text,
              )}
            </p>
          ),
        )}
      </div>
      {moment && (
        <a className={styles.moment} href={`/${locale}/lessons/${lesson}#${moment}`}>
          <Icon name="play" />
          {t('openMoment')}
        </a>
      )}
    </>
  );
}
