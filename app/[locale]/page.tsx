import type { Metadata } from 'next';
import { NextIntlClientProvider } from 'next-intl';
import { getLocale, getTranslations } from 'next-intl/server';
import { Catalogue } from '@/components/catalogue/catalogue';
import { Welcome } from '@/components/lesson/welcome';
import { SaveAll } from '@/components/offline/save-all';
import { ProgressTransfer } from '@/components/progress/transfer';
import catalogues from '@/generated/catalogue.json';
import type { CatalogueStart } from '@/lib/catalogue/entry';
import { LOCALES } from '@/lib/i18n/locales';
import { FILE_LIST } from '@/lib/search/format';
import { assets } from '../assets';
import { pageMetadata } from '../metadata';

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations('home');
  const lang = await getLocale();
  return pageMetadata({
    path: '',
    lang,
    locales: LOCALES,
    title: t('title'),
    description: t('lead'),
    preview: assets.homePreview[lang],
  });
}

export default async function Home() {
  const locale = await getLocale();
  const start = catalogues[locale] as CatalogueStart;
  return (
    <NextIntlClientProvider>
      <main id="main" className="page" data-search-files={assets.search[locale] + FILE_LIST}>
        <Welcome first={start.first[0]} />
        <Catalogue {...start}>
          <ProgressTransfer />
        </Catalogue>
        <SaveAll />
      </main>
    </NextIntlClientProvider>
  );
}
