import { useLocale, useTranslations } from 'next-intl';
import { useState } from 'react';
import type { ModeratedComment } from '@/lib/community/comment';
import { ask } from '@/lib/community/request';
import type { Entry } from '@/lib/scores/contract';
import { Button } from '../../ui/button';
import { moveFocus } from '../../ui/move-focus';
import { Byline, CommentText } from '../comment-text';
import shared from '../community.module.css';
import { Failure } from '../failure';
import { useRequest } from '../use-request';

export type Kind = 'comments' | 'scores';

type ModeratedScore = Entry & { game: string; createdAt: number; hiddenAt: number | null };
export type Item = ModeratedComment | ModeratedScore;

/** A comment or a score. It stays in the list once judged, so that a slip can be undone. */
export function Case({ kind, item, token }: { kind: Kind; item: Item; token: string }) {
  const t = useTranslations();
  const locale = useLocale();
  const isComment = 'body' in item;
  const [hidden, setHidden] = useState(isComment ? item.hidden : item.hiddenAt !== null);
  const [reports, setReports] = useState(isComment ? Object.entries(item.reports) : []);
  const { run, failure } = useRequest();

  const rule = (hidden: boolean) =>
    run(async () => {
      await ask(`moderation/${kind}/${item.id}`, {
        method: 'PATCH',
        body: { hidden },
        secret: token,
      });
      setHidden(hidden);
      if (!hidden) setReports([]);
    });

  return (
    <li className={shared.entry}>
      <Byline name={item.name} date={item.createdAt}>
        {isComment && <a href={`/${locale}/lessons/${item.lesson}#comments`}>{item.lesson}</a>}
        {reports.map(([reason, count]) => (
          <span key={reason} className={shared.tag} data-alert>
            {t(`comments.reasons.${reason}`)} × {count}
          </span>
        ))}
        <span role="status">
          {hidden && <span className={shared.tag}>{t('moderation.hidden')}</span>}
        </span>
      </Byline>
      {isComment ? (
        <CommentText lesson={item.lesson} comment={item} />
      ) : (
        <p className={shared.text}>
          {t('moderation.score', { game: item.game, score: item.score })}
        </p>
      )}
      <Failure code={failure} />
      <div className={shared.row}>
        <Button look="outline" onClick={() => rule(!hidden)}>
          {t(hidden ? 'moderation.restore' : 'moderation.hide')}
        </Button>
        {!hidden && reports.length > 0 && (
          <Button
            onClick={({ currentTarget }) => {
              moveFocus(currentTarget.closest('li'));
              void rule(false);
            }}
          >
            {t('moderation.dismiss')}
          </Button>
        )}
      </div>
    </li>
  );
}
