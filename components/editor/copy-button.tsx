'use client';

import { useTranslations } from 'next-intl';
import { useEffect, useState } from 'react';
import { Button } from '../ui/button';
import { copyText } from '../ui/copy-text';

const CONFIRM_MS = 1_500;

export function CopyButton({ text }: { text: string | (() => string) }) {
  const t = useTranslations('listing');
  const [copied, setCopied] = useState(false);

  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), CONFIRM_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  return (
    <Button
      icon={copied ? 'check' : 'copy'}
      label={t(copied ? 'copied' : 'copy')}
      className="needs-script"
      onClick={() => setCopied(copyText(typeof text === 'string' ? text : text()))}
    />
  );
}
