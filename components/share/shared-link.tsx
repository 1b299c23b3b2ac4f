'use client';

import { useTranslations } from 'next-intl';
import { useEffect, useState } from 'react';
import { useModuleWithFiles } from '../editor/use-module-with-files';
import { listen } from '@/lib/listen';

const load = () => import('./arrival');

/** Watches the address for a share link. It stays open when the reader goes on to another anchor. */
export function SharedLink() {
  const t = useTranslations('share');
  const [hash, setHash] = useState('');
  const { module, failed } = useModuleWithFiles(load, hash !== '');

  useEffect(() => {
    const look = () => /^#share[=%]/.test(location.hash) && setHash(location.hash);
    look();
    return listen(window, { hashchange: look });
  }, []);

  if (failed) return <p role="alert">{t('offline')}</p>;
  return hash && module && <module.Arrival key={hash} hash={hash} onClose={() => setHash('')} />;
}
