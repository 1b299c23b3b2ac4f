import { useTranslations } from 'next-intl';
import type { Referee } from '@/lib/scores/referee';
import { Button } from '../../ui/button';
import { moveFocus } from '../../ui/move-focus';
import { useStore } from '../../ui/use-store';
import styles from './panel.module.css';
import type { useBoard } from './use-board';
import { useWords } from './words';

interface Props {
  referee: Referee;
  board: ReturnType<typeof useBoard>;
  onWatch(id: number): void;
}

function clock(durationMs: number): string {
  const seconds = Math.round(durationMs / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function Board({ referee, board, onWatch }: Props) {
  const { t, ...words } = useWords(referee);
  const tGame = useTranslations('game.ranking');
  const ownId = useStore(referee.outbox, ({ standing }) => standing?.id);
  const { scores, next, period, loading, error, more } = board;
  const isEmpty = scores.length === 0;
  const state =
    (error && words.error(error)) || (isEmpty && t(loading ? 'loading' : `empty.${period}`));

  return (
    <div className={styles.board} aria-busy={loading}>
      {!isEmpty && (
        <table aria-label={t(`periods.${period}`)}>
          <thead className="eyebrow">
            <tr>
              <th>{t('rank')}</th>
              <th className={styles.name}>{t('name')}</th>
              <th className={styles.detail}>{t(period === 'all' ? 'day' : 'duration')}</th>
              <th className={styles.score}>{tGame('score')}</th>
              <th>
                <span className="visually-hidden">{t('replay')}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {scores.map(({ id, rank, name, score, day, durationMs }) => (
              <tr key={id} data-entry={id} data-own={id === ownId || undefined}>
                <td className={styles.rank}>{rank}</td>
                <th scope="row" className={styles.name}>
                  <bdi>{name}</bdi> {id === ownId && <small>{t('you')}</small>}
                </th>
                <td className={styles.detail}>
                  {period === 'all' ? words.day(day) : clock(durationMs)}
                </td>
                <td className={styles.score}>{words.score(score)}</td>
                <td>
                  <Button icon="play" label={t('watch', { name })} onClick={() => onWatch(id)} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p role="status">{state}</p>
      {(error || next) && (
        <Button
          look="outline"
          onClick={({ currentTarget: { parentElement } }) => {
            moveFocus(parentElement!.querySelector('tbody > :last-child button') ?? parentElement);
            more();
          }}
        >
          {t(error ? 'retry' : 'more')}
        </Button>
      )}
    </div>
  );
}
