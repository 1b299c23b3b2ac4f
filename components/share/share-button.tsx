import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { useModuleWithFiles } from '../editor/use-module-with-files';
import { Button } from '../ui/button';

const load = () => import('./share-dialog');

export function ShareButton() {
  const t = useTranslations('share');
  const [isOpen, setOpen] = useState(false);
  const { module, failed } = useModuleWithFiles(load, isOpen);
  return (
    <>
      <Button
        icon={failed ? 'warning' : 'share'}
        label={t(failed ? 'offline' : 'open')}
        aria-haspopup="dialog"
        onClick={() => setOpen(!isOpen)}
      />
      {isOpen && module && <module.ShareDialog onClose={() => setOpen(false)} />}
    </>
  );
}
