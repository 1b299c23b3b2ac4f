import { useFormatter, useTranslations } from 'next-intl';
import type { Status } from '@/lib/react/protocol';
import { Icon } from '../ui/icon';
import styles from './panel.module.css';

const MOST_DRAWN = 12;

/** What has outlived its component, if anything has. */
export function leaksOf(status?: Status): { loops: number; sounds: number } | undefined {
  const { loops = 0, sounds = 0 } = status?.counts ?? {};
  if (status && !status.mounted && loops + sounds > 0) return { loops, sounds };
}

interface Props {
  id: string;
  counts: string[];
  status?: Status;
  broken: boolean;
}

/** One listing's frame, and its counts. */
export function Copy({ id, counts, status, broken }: Props) {
  const t = useTranslations();
  const format = useFormatter();
  const name = id.split('/')[1];
  const leaks = leaksOf(status);
  const icons = (icon: 'restart' | 'sound', count: number) =>
    Array.from({ length: Math.min(count, MOST_DRAWN) }, (_, n) => (
      <span key={n} data-leaked={icon}>
        <Icon name={icon} />
      </span>
    ));
  const cause = broken || status?.problem ? 'stopped' : status ? 'unmounted' : 'loading';

  return (
    <div data-copy={name} data-mounted={status?.mounted} data-leaking={leaks && true}>
      <p>{t.rich(`game.react.${name}`, { code: (text) => <code>{text}</code> })}</p>
      <div className={styles.screen}>
        <div data-host={id} data-title={t('react.frame', { id })} />
        {!status?.mounted && (
          <p>
            {leaks && (
              <span>
                {icons('restart', leaks.loops)}
                {icons('sound', leaks.sounds)}
              </span>
            )}
            {t(`react.${leaks ? 'leaking' : cause}`)}
          </p>
        )}
      </div>
      <dl>
        {counts.map((count) => (
          <div key={count}>
            <dt className="eyebrow">{t(`game.react.${count}`)}</dt>
            <dd data-count={count} data-value={status?.counts[count]}>
              {format.number(status?.counts[count] ?? 0)}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
