import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '../ui/button';
import { moveFocus } from '../ui/move-focus';
import { useStore } from '../ui/use-store';
import styles from './listing.module.css';
import { useWorkbench } from './workbench-context';

/** Says why a listing's text is not the one that runs, and what the reader can do about it. */
export function ListingNotice({ id, offline }: { id: string; offline: boolean }) {
  const t = useTranslations();
  const { edits, project } = useWorkbench();
  const { region, variant, text: shipped } = project.listings[id];
  const outdated = useStore(edits, () => edits.isOutdated(id));
  const held = useStore(edits, ({ held, drafts }) => held && drafts[id] !== undefined);
  const unsaved = useStore(edits, ({ unsaved, latest }) => unsaved && latest === id);
  const borrowed = useStore(edits, ({ borrowed, drafts }) => borrowed && drafts[id] !== undefined);
  const rival = useStore(edits, () => project.listings[edits.listingIn(region)].variant);

  const notice = (text: string, actions?: ReactNode) => (
    <div className={`screen-only ${styles.notice}`} role="status">
      <p>{text}</p>
      {actions}
    </div>
  );
  const action = (label: string, act: () => void) => (
    <Button
      look="outline"
      onClick={({ currentTarget }) => {
        moveFocus(currentTarget.closest('figure'));
        act();
      }}
    >
      {label}
    </Button>
  );

  if (offline) return notice(t('listing.offline'));
  if (unsaved) return notice(t('listing.unsaved'));
  if (borrowed) return notice(t('share.listing'));
  if (outdated) {
    return notice(
      t('listing.outdated'),
      <>
        {action(t('listing.keepMine'), () => edits.edit(id, edits.textOf(id)))}
        {action(t('listing.takeNew'), () => edits.edit(id, shipped))}
      </>,
    );
  }
  if (held)
    return notice(
      t('listing.held'),
      action(t('listing.runAnyway'), () => edits.release()),
    );
  if (rival && !variant) {
    return notice(
      t('listing.replaced', { name: t(`game.variants.${rival}`) }),
      action(t('listing.useThis'), () => edits.switchOff(rival)),
    );
  }
  return null;
}
