import { useTranslations } from 'next-intl';
import { useCallback, useState } from 'react';
import { MODERATION_FILTERS, type ModerationFilter } from '@/lib/community/comment';
import { ask } from '@/lib/community/request';
import { Choice } from '../../ui/choice';
import shared from '../community.module.css';
import { ListEnd } from '../list-end';
import { usePages, type Page } from '../use-pages';
import { Case, type Item, type Kind } from './case';
import styles from './moderation.module.css';

const FILTERS: Record<Kind, readonly ModerationFilter[]> = {
  comments: MODERATION_FILTERS,
  scores: ['all', 'hidden'],
};

export function Desk({ token }: { token: string }) {
  const t = useTranslations('moderation');
  const [{ kind, filter }, setView] = useState({
    kind: 'comments' as Kind,
    filter: FILTERS.comments[0],
  });
  const options = <Value extends string>(values: readonly Value[]) =>
    values.map((value) => ({ value, text: t('views.' + value) }));

  return (
    <>
      <div className={styles.views}>
        <Choice
          label={t('kind')}
          options={options<Kind>(['comments', 'scores'])}
          value={kind}
          onChange={(kind) => setView({ kind, filter: FILTERS[kind][0] })}
        />
        <Choice
          label={t('filter')}
          options={options(FILTERS[kind])}
          value={filter}
          onChange={(filter) => setView({ kind, filter })}
        />
      </div>
      <Queue key={kind + filter} kind={kind} filter={filter} token={token} />
    </>
  );
}

function Queue({ kind, filter, token }: { kind: Kind; filter: ModerationFilter; token: string }) {
  const t = useTranslations('moderation');
  const load = useCallback(
    async (cursor: string | number) => {
      const path = `moderation/${kind}?filter=${filter}&cursor=${cursor}`;
      const page = await ask<Record<Kind, Item[]> & Pick<Page<Item>, 'next'>>(path, {
        secret: token,
      });
      return { items: page[kind], next: page.next };
    },
    [filter, kind, token],
  );
  const pages = usePages(load);

  return (
    <div>
      <ol className={shared.list}>
        {pages.items.map((item) => (
          <Case key={item.id} kind={kind} item={item} token={token} />
        ))}
      </ol>
      <ListEnd pages={pages} empty={t(`empty.${filter}`)} />
    </div>
  );
}
