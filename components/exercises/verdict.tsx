import { useTranslations } from 'next-intl';
import { hasPassed, type Verdict as Judged } from '@/lib/exercises/verdict';
import type { Kit } from '@/lib/exercises/kit';
import { ProblemMessage } from '../editor/problem-message';
import { Icon } from '../ui/icon';
import styles from './panel.module.css';
import { useWords } from './words';

interface Props {
  kit: Kit;
  report: Judged;
  /** Why the verdict may no longer hold. */
  note: 'checking' | 'stale' | false;
}

/** Each scenario that was played, and for one that failed, what was expected and what happened. */
export function Verdict({ kit, report, note }: Props) {
  const t = useTranslations('exercise');
  const say = useWords(kit);
  const { passed, failure, problem, take } = report;
  const total = kit.scenarios.length;
  const success = hasPassed(report);

  return (
    <div className={styles.verdict} data-passed={success} data-old={note || undefined}>
      <p className={styles.headline}>
        <strong>{t(success ? 'pass' : 'fail')}</strong>
        <span>{note ? t(note) : t('tally', { passed, total })}</span>
      </p>
      <ol>
        {kit.scenarios.slice(0, passed + 1).map((name, index) => (
          <li key={name} data-passed={index < passed}>
            <Icon name={index < passed ? 'check' : 'close'} />
            <span>
              <span className="visually-hidden">{t(index < passed ? 'passed' : 'failed')} </span>
              {say(`scenarios.${name}`)}
            </span>
          </li>
        ))}
      </ol>
      {failure && (
        <dl data-failure={failure.name}>
          {(['expected', 'happened'] as const).map((part) => (
            <div key={part}>
              <dt className="eyebrow">{t(part)}</dt>
              <dd>
                <p>{say(`failures.${failure.name}.${part}`, failure.values)}</p>
              </dd>
            </div>
          ))}
        </dl>
      )}
      {problem && <ProblemMessage problem={problem} />}
      {take && (
        <p className={styles.caption}>
          {t(success ? 'play' : problem ? 'beforeError' : 'moment', { tick: take.lastTick })}
        </p>
      )}
    </div>
  );
}
