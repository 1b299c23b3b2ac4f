import { hasLocale } from 'next-intl';
import { getRequestConfig } from 'next-intl/server';
import { locale as routeLocale } from 'next/root-params';
import { interfaceMessages } from '@/content/messages';
import { DEFAULT_LOCALE, LOCALES, type Locale } from '@/lib/i18n/locales';

declare module 'next-intl' {
  interface AppConfig {
    Locale: Locale;
  }
}

export default getRequestConfig(async (request) => {
  const asked = request.locale ?? (await routeLocale());
  const locale = hasLocale(LOCALES, asked) ? asked : DEFAULT_LOCALE;
  return { locale, messages: interfaceMessages(locale), timeZone: 'UTC' };
});
