import { useTranslations } from 'next-intl';
import { Search } from './search';

/** The header is outside any provider of messages, so the words go down as props. */
export function SiteSearch({ indexUrl }: { indexUrl: string }) {
  const t = useTranslations('search');
  const words = {
    open: t('open'),
    label: t('label'),
    close: t('close'),
    hint: t('hint'),
    results: t('results'),
    none: t('none'),
    failed: t('failed'),
  };
  return <Search indexUrl={indexUrl} words={words} />;
}
