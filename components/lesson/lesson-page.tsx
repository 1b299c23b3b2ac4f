import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { lessonNumber, lessonPath } from '@/lib/content/labels';
import type { Lesson } from '@/lib/content/lessons';
import { exerciseIds } from '@/lib/content/exercises';
import { Comments } from '../community/comments/section';
import { ProgressBadge } from '../progress/progress-badge';
import { SharedLink } from '../share/shared-link';
import { TextOrWorkshop, WorkshopLink } from '../workshop/switch';
import { VIEW_SCRIPT } from '../workshop/view';
import { Contents } from './contents';
import { Dock } from './dock';
import { accentStyle, Facts } from './facts';
import styles from './lesson-page.module.css';
import { Neighbours } from './neighbours';
import { Poster, type PosterUrls } from './poster';
import prose from './prose.module.css';
import { UNFOLD_SCRIPT } from './unfold';

interface Props {
  lesson: Lesson;
  previous?: Lesson;
  next?: Lesson;
  poster: PosterUrls;
  stage: ReactNode;
  children: ReactNode;
}

export function LessonPage({ lesson, previous, next, poster, stage, children }: Props) {
  const t = useTranslations();
  const locale = useLocale();

  return (
    <main
      id="main"
      data-lesson={lesson.slug}
      className={`page accented ${styles.lesson}`}
      style={accentStyle(lesson)}
    >
      <script dangerouslySetInnerHTML={{ __html: VIEW_SCRIPT }} />
      <header className={styles.header}>
        <nav aria-label={t('lesson.breadcrumb')} className="eyebrow">
          <a href={`/${locale}#lessons`}>{t('site.lessons')}</a>
          <span aria-hidden="true">/</span>
          <span aria-current="page">{lessonNumber(lesson)}</span>
          <WorkshopLink lessonPath={lessonPath(locale, lesson)} />
        </nav>
        <h1 lang={lesson.lang}>{lesson.title}</h1>
        <p lang={lesson.lang}>{lesson.summary}</p>
        <Facts lesson={lesson} />
        <ProgressBadge game={lesson.game} exercises={exerciseIds(lesson.slug)} href="#exercises" />
        {lesson.lang !== locale && (
          <div role="note" className={styles.untranslated}>
            {t('lesson.untranslated')}
          </div>
        )}
        <SharedLink />
      </header>

      <div className={styles.side}>
        <Dock closeLabel={t('lesson.undock')}>{stage}</Dock>
        <div className={styles.still}>
          <Poster urls={poster} alt={t('lesson.poster', { title: lesson.title })} />
          <p className="screen-only">{t('lesson.noScript')}</p>
          <p className="print-only">{t('lesson.printed')}</p>
        </div>
      </div>

      <div className={styles.text}>
        <TextOrWorkshop>
          <Contents lesson={lesson} />
          <script dangerouslySetInnerHTML={{ __html: UNFOLD_SCRIPT }} />
          <article className={prose.prose}>{children}</article>
          <Neighbours previous={previous} next={next} />
          <Comments lesson={lesson.slug} />
        </TextOrWorkshop>
      </div>
    </main>
  );
}
