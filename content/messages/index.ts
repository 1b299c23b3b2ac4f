import type { Locale } from '@/lib/i18n/locales';

const FILES = import.meta.glob('./*/*.json', { eager: true, import: 'default' });

/** The interface's words. Each folder here holds the namespaces of one part of the site. */
export function interfaceMessages(locale: Locale): Record<string, object> {
  const files = Object.entries(FILES).filter(([path]) => path.endsWith(`/${locale}.json`));
  return Object.assign({}, ...files.map(([, namespaces]) => namespaces));
}
