import { useTranslations } from 'next-intl';
import { useEffect, useState } from 'react';
import { capture, type Capture, type Extent } from '@/lib/share/capture';
import { LinkError } from '@/lib/share/fragment';
import { useWorkbench } from '../editor/workbench-context';
import { usePlayer, useStage } from '../game/stage-context';
import { Button } from '../ui/button';
import { Choice } from '../ui/choice';
import { copyText } from '../ui/copy-text';
import styles from './dialog.module.css';

/** Some messengers refuse a message of more characters than this. */
const LONG_LINK = 2_000;
const EXTENTS = ['run', 'start'] as const;

type Made = { asked: Extent; result: Capture | 'tooBig' | 'failed' };

export function LinkMaker() {
  const t = useTranslations('share.link');
  const { edits } = useWorkbench();
  const { entry, display } = useStage();
  const player = usePlayer();
  const [extent, setExtent] = useState<Extent>('run');
  const [made, setMade] = useState<Made | null>(null);
  const [copied, setCopied] = useState<string | null>(null);

  useEffect(() => {
    if (!player) return;
    let isWanted = true;
    void capture(edits, player, entry, extent)
      .catch((error): Made['result'] => (error instanceof LinkError ? 'tooBig' : 'failed'))
      .then((result) => isWanted && setMade({ asked: extent, result }));
    return () => void (isWanted = false);
  }, [edits, player, entry, extent]);

  const result = made?.asked === extent ? made.result : 'making';
  const link = typeof result === 'string' ? null : result;
  const url = link ? `${location.origin}${location.pathname}#${link.fragment}` : '';
  const sentences = link
    ? [
        t(`holds.${link.tick > 0 ? link.extent : 'start'}`, { tick: link.tick }),
        t('code', { count: link.listings }),
        url.length > LONG_LINK && t('long', { length: url.length }),
      ]
    : [t(String(result))];

  return (
    <section>
      <h3 className="eyebrow">{t('title')}</h3>
      {display.status !== 'ready' && (
        <Choice
          label={t('opensAt')}
          options={EXTENTS.map((value) => ({ value, text: t(`extents.${value}`) }))}
          value={extent}
          onChange={setExtent}
        />
      )}
      <div className={styles.address}>
        <input
          readOnly
          aria-label={t('title')}
          value={url}
          onFocus={({ target }) => target.select()}
        />
        <Button
          look="solid"
          icon={copied === url ? 'check' : 'copy'}
          disabled={!link}
          onClick={() => copyText(url) && setCopied(url)}
        >
          {t(copied === url ? 'copied' : 'copy')}
        </Button>
      </div>
      <p role="status">{sentences.filter(Boolean).join(' ')}</p>
    </section>
  );
}
