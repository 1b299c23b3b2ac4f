import { NextIntlClientProvider, useMessages } from 'next-intl';
import { lessonSlugs } from '@/lib/content/lessons';
import { SaveAllPanel } from './save-all-panel';

/** The button that saves every lesson for offline use. It brings its own words. */
export function SaveAll() {
  const { offline } = useMessages();
  return (
    <NextIntlClientProvider messages={{ offline }}>
      <SaveAllPanel total={lessonSlugs().length} />
    </NextIntlClientProvider>
  );
}
