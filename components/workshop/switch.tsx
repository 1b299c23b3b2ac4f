'use client';

import { usePathname } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useLayoutEffect, useSyncExternalStore, type MouseEvent, type ReactNode } from 'react';
import { useModuleWithFiles } from '../editor/use-module-with-files';
import { Icon } from '../ui/icon';
import styles from './switch.module.css';
import { WORKSHOP_SUFFIX } from './view';

const loadWorkshop = () => import('./workshop');
const never = () => () => {};

/** Unknown until the page has hydrated, because both addresses get the same HTML. */
function useInWorkshop(): boolean | undefined {
  const inWorkshop = usePathname().endsWith(WORKSHOP_SUFFIX);
  return useSyncExternalStore(
    never,
    () => inWorkshop,
    () => undefined,
  );
}

/** Goes to the workshop and back without loading a page, so the game carries on. */
export function WorkshopLink({ lessonPath }: { lessonPath: string }) {
  const t = useTranslations('workshop');
  const inWorkshop = useInWorkshop();
  const href = inWorkshop ? lessonPath : lessonPath + WORKSHOP_SUFFIX;

  function go(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    history.pushState(null, '', href);
  }

  return (
    <a href={href} className={`needs-script ${styles.link}`} onClick={go}>
      <Icon name={inWorkshop ? 'left' : 'console'} />
      {t(inWorkshop ? 'back' : 'open')}
    </a>
  );
}

/**
 * Shows the lesson's text, which is its children, or the workshop in its place. The text is only
 * hidden, so that it keeps whatever the reader has begun in it.
 */
export function TextOrWorkshop({ children }: { children: ReactNode }) {
  const t = useTranslations('workshop');
  const inWorkshop = useInWorkshop();
  const { module, failed } = useModuleWithFiles(loadWorkshop, inWorkshop === true);

  useLayoutEffect(() => {
    if (inWorkshop === undefined) return;
    document.documentElement.dataset.view = inWorkshop ? 'workshop' : 'lesson';
  }, [inWorkshop]);

  return (
    <>
      <div className={styles.workshop}>
        {inWorkshop && module ? (
          <module.Workshop />
        ) : (
          <p className={styles.waiting}>{t(failed ? 'failed' : 'loading')}</p>
        )}
      </div>
      <div className={styles.text}>{children}</div>
    </>
  );
}
