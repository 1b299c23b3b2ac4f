import type { MDXContent } from 'mdx/types';
import type { Metadata } from 'next';
import { NextIntlClientProvider } from 'next-intl';
import { getLocale, getMessages } from 'next-intl/server';
import type { ComponentType } from 'react';
import { WorkbenchProvider } from '@/components/editor/workbench-context';
import { exerciseComponents } from '@/components/exercises/mdx';
import { LessonPage } from '@/components/lesson/lesson-page';
import { lessonComponents } from '@/components/lesson/mdx';
import changes from '@/generated/changes.json';
import { lessonFile, lessonLocales, readLesson } from '@/lib/content/lessons';
import { projectVersion, readProject } from '@/lib/content/project';
import { withoutFiles } from '@/lib/editing/late-files';
import { TYPE_WORKER } from '@/lib/hints/protocol';
import { withFallback } from '@/lib/i18n/fallback';
import type { Locale } from '@/lib/i18n/locales';
import { withWholeFiles } from '@/lib/workshop/whole-files';
import { assets } from '../assets';
import { pageMetadata } from '../metadata';

/** A lesson's slug, and those of its neighbours. */
interface Place {
  slug: string;
  previous?: string;
  next?: string;
}

type Translated<Value> = { en: Value } & Partial<Record<Locale, Value>>;

interface Files {
  Stage: ComponentType;
  texts: Translated<MDXContent>;
  messages: Translated<object>;
}

/** The page of one lesson. The generated routes call this with the lesson's own files. */
export function lessonRoute({ slug, previous, next }: Place, { Stage, texts, messages }: Files) {
  async function generateMetadata(): Promise<Metadata> {
    const { title, summary, lang } = readLesson(slug, await getLocale());
    return pageMetadata({
      path: `/lessons/${slug}`,
      lang,
      locales: lessonLocales(slug),
      title,
      description: summary,
      preview: assets.previews[slug][lang],
    });
  }

  async function Page() {
    // Under `npm run dev`, this is how the checks reach the browser.
    if (changes.faults) throw new Error(changes.faults);

    const locale = await getLocale();
    const lesson = readLesson(slug, locale);
    const project = { ...readProject(lesson.game), kits: assets.kits[slug] };
    const sent = withoutFiles(withWholeFiles(project), assets.files[lesson.game]);
    const Text = texts[locale] ?? texts.en;
    const otherLang = lesson.lang === locale ? undefined : lesson.lang;
    const game = withFallback(messages.en, messages[locale]);

    return (
      <NextIntlClientProvider messages={{ ...(await getMessages()), game }}>
        <meta name={TYPE_WORKER} content={assets.typeWorker} />
        <WorkbenchProvider key={projectVersion(sent)} project={sent} workerUrl={assets.worker}>
          <LessonPage
            lesson={lesson}
            previous={previous ? readLesson(previous, locale) : undefined}
            next={next ? readLesson(next, locale) : undefined}
            poster={assets.posters[lesson.game]}
            stage={<Stage />}
          >
            <Text
              components={{
                ...lessonComponents(project, lessonFile(slug, lesson.lang), otherLang),
                ...exerciseComponents(slug, project, assets.exercises),
              }}
            />
          </LessonPage>
        </WorkbenchProvider>
      </NextIntlClientProvider>
    );
  }

  return { generateMetadata, Page };
}
