'use client';

import { useTranslations } from 'next-intl';
import { useModuleInView } from '../../time/use-module-in-view';
import styles from './section.module.css';

const loadDiscussion = () => import('./discussion');

/** A lesson's comments. Neither they nor their code load until they come into view. */
export function Comments({ lesson }: { lesson: string }) {
  const t = useTranslations('comments');
  const { figureRef, module, failed } = useModuleInView(loadDiscussion);
  return (
    <section
      ref={figureRef}
      id="comments"
      className={`screen-only ${styles.section}`}
      aria-label={t('title')}
    >
      <h2>{t('title')}</h2>
      {module ? (
        <module.Discussion lesson={lesson} />
      ) : (
        <p className="needs-script">{t(failed ? 'failures.unreachable' : 'loading')}</p>
      )}
      <noscript>{t('noScript')}</noscript>
    </section>
  );
}
