import type { Metadata } from 'next';
import { NextIntlClientProvider } from 'next-intl';
import { getMessages, getTranslations } from 'next-intl/server';
import { Moderation } from '@/components/community/moderation/moderation';

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations('moderation');
  return { title: t('title'), robots: { index: false } };
}

export default async function ModerationPage() {
  const { comments, moderation } = await getMessages();
  return (
    <NextIntlClientProvider messages={{ comments, moderation }}>
      <Moderation />
    </NextIntlClientProvider>
  );
}
