import type { Metadata } from 'next';
import { Logo } from '@/components/ui/logo';
import en from '@/content/messages/site/en.json';
import fr from '@/content/messages/site/fr.json';
import { Document } from './document';
import styles from './not-found.module.css';

export const metadata: Metadata = { title: '404 · Boucle' };

/** An address that leads nowhere says nothing sure about the reader's language, so this has both. */
export default function NotFound() {
  return (
    <Document lang="en">
      <main className={styles.page}>
        <Logo />
        <h1>404</h1>
        {Object.entries({ en, fr }).map(([locale, { notFound }]) => (
          <p key={locale} lang={locale}>
            {notFound.text} <a href={`/${locale}`}>{notFound.link}</a>
          </p>
        ))}
      </main>
    </Document>
  );
}
