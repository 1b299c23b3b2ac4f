import type { Metadata, Viewport } from 'next';
import { getLocale, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { SiteFooter } from '@/components/ui/site-footer';
import { SiteHeader } from '@/components/ui/site-header';
import { LOCALES } from '@/lib/i18n/locales';
import { OFFLINE_SCRIPT } from '@/lib/offline/page-script';
import { assets } from '../assets';
import { Document } from '../document';

export const dynamicParams = false;

// A phone's keyboard then shrinks the page, so the docked game stays in sight.
export const viewport: Viewport = { interactiveWidget: 'resizes-content' };

export function generateStaticParams() {
  return LOCALES.map((locale) => ({ locale }));
}

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations('home');
  return { title: { default: t('title'), template: '%s · Boucle' }, description: t('lead') };
}

export default async function Layout({ children }: { children: ReactNode }) {
  const locale = await getLocale();
  return (
    <Document lang={locale}>
      <SiteHeader searchIndex={assets.search[locale]} />
      {children}
      <SiteFooter />
      <script dangerouslySetInnerHTML={{ __html: OFFLINE_SCRIPT }} />
    </Document>
  );
}
