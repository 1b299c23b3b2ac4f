import { useLocale } from 'next-intl';
import type { Entry } from '@/lib/catalogue/entry';
import { lessonNumber, lessonPath } from '@/lib/content/labels';
import { accentStyle, Facts } from '../lesson/facts';
import { Poster } from '../lesson/poster';
import { ProgressBadge } from '../progress/progress-badge';
import styles from './card.module.css';

export function Card({ entry }: { entry: Entry }) {
  const locale = useLocale();
  return (
    <li className={`accented ${styles.card}`} style={accentStyle(entry)}>
      <Poster urls={entry.poster} alt="" />
      <div>
        <p className="eyebrow">{lessonNumber(entry)}</p>
        <h3 lang={entry.lang}>
          <a href={lessonPath(locale, entry)}>{entry.title}</a>
        </h3>
        <p lang={entry.lang}>{entry.summary}</p>
        <Facts lesson={entry} />
        <ProgressBadge game={entry.game} exercises={entry.exercises} />
      </div>
    </li>
  );
}
