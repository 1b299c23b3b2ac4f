'use client';

import { useTranslations } from 'next-intl';
import { useEffect, type ReactNode } from 'react';
import { useWorkbench } from '@/components/editor/workbench-context';
import { Button } from '@/components/ui/button';
import { Choice } from '@/components/ui/choice';
import { useModule } from '@/components/ui/use-module';
import { useStore } from '@/components/ui/use-store';
import { GROUND_ENTRY } from './entry';
import { followSections } from './follow-sections';
import styles from './ground.module.css';

const loadScene = () => import('./scene');

/** Shows the slices or the ground scene, which is not loaded until it is first wanted. */
export function Stages({ children }: { children: ReactNode }) {
  const t = useTranslations('game.ground');
  const workbench = useWorkbench();
  const onGround = useStore(workbench.pinned, (entry) => entry === GROUND_ENTRY);
  const { module: scene, failed } = useModule(loadScene, onGround);

  useEffect(() => followSections(workbench), [workbench]);

  return (
    <div className={styles.stages}>
      <div className={`needs-script ${styles.switcher}`}>
        <Choice
          label={t('figure')}
          options={[t('slices'), t('title')].map((text, value) => ({ value, text }))}
          value={Number(onGround)}
          onChange={(index) => workbench.pin(index === 1 ? GROUND_ENTRY : undefined)}
        />
      </div>
      <div inert={onGround}>{children}</div>
      <div inert={!onGround}>
        {scene ? (
          <scene.default />
        ) : (
          <div className={styles.waiting} role="status">
            {onGround && <p>{t(failed ? 'failed' : 'loading')}</p>}
            {failed && (
              <Button look="outline" icon="restart" onClick={() => location.reload()}>
                {t('reload')}
              </Button>
            )}
          </div>
        )}
      </div>
    </div>
  );
}
