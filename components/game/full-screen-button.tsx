import { useTranslations } from 'next-intl';
import { useEffect, useState } from 'react';
import { Button } from '../ui/button';
import { listen, stopAll } from '@/lib/listen';
import { useStage } from './stage-context';

/** The stage always fills the window. The browser's own full screen is added where there is one. */
export function FullScreenButton() {
  const t = useTranslations('stage');
  const { stageRef, command } = useStage();
  const [full, setFull] = useState(false);

  useEffect(() => {
    if (!full) return;
    const stage = stageRef.current!;
    stage.setAttribute('data-full', '');
    if (document.fullscreenEnabled) stage.requestFullscreen().catch(() => {});
    return stopAll(
      listen(document, {
        fullscreenchange: () => setFull(document.fullscreenElement === stage),
        keydown: ({ key }) => key === 'Escape' && setFull(false),
        // What has the focus must not lie under the stage.
        focusin: ({ target }) =>
          !(target as Element).closest('[data-full], dialog') && setFull(false),
      }),
      () => stage.removeAttribute('data-full'),
      () => document.fullscreenElement === stage && void document.exitFullscreen(),
    );
  }, [full, stageRef]);

  return (
    <Button
      icon={full ? 'shrink' : 'expand'}
      label={t(full ? 'leaveFullScreen' : 'fullScreen')}
      onClick={() => command(() => setFull(!full))}
    />
  );
}
