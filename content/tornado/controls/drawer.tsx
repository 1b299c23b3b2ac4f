import { useTranslations } from 'next-intl';
import { useId, useState, type ReactNode } from 'react';
import { useStage } from '@/components/game/stage-context';
import { Button } from '@/components/ui/button';
import { WORLD_RANGES } from '@/games/tornado/field/settings';
import { OWN_SETTINGS } from '@/games/tornado/slices/settings';
import { Controls } from './controls';
import styles from './controls.module.css';
import { Switch } from './inputs';

const PAGES = ['formula', 'settings'] as const;

export function useDrawer() {
  const [page, setPage] = useState<(typeof PAGES)[number] | null>(null);
  return { id: useId(), page, setPage };
}

type DrawerState = ReturnType<typeof useDrawer>;

export function DrawerButtons({ id, page, setPage }: DrawerState) {
  const t = useTranslations('game.controls');
  return PAGES.map((each) => (
    <Button
      key={each}
      look="outline"
      className={styles.opener}
      aria-controls={id}
      aria-expanded={each === page}
      onClick={() => setPage(each === page ? null : each)}
    >
      {t(each)}
    </Button>
  ));
}

/** All that a beginner can do without: the whole formula, and every setting. */
export function Drawer({ id, page, setPage, formula }: DrawerState & { formula: ReactNode }) {
  const t = useTranslations('game.controls');
  const { command } = useStage();
  const close = () => command(() => setPage(null));
  return (
    <div id={id} hidden={!page} className={styles.drawer} data-roomy>
      {page && (
        <section aria-label={t(page)} onKeyDown={({ key }) => key === 'Escape' && close()}>
          <header>
            <p>{t(`${page}Title`)}</p>
            <Button icon="close" label={t('close')} onClick={close} />
          </header>
          {page === 'formula' ? (
            <>
              {formula}
              <p className={styles.note}>{t('symbols')}</p>
            </>
          ) : (
            <AllSettings />
          )}
        </section>
      )}
    </div>
  );
}

function AllSettings() {
  const t = useTranslations('game.controls');
  const { playerRef, display } = useStage();
  const reset = () => playerRef.current?.restart({ settings: {}, play: display.moving });
  return (
    <>
      <fieldset>
        <legend className="eyebrow">{t('tornadoes')}</legend>
        <Controls names={['tornadoes', ...OWN_SETTINGS]} />
      </fieldset>
      <fieldset>
        <legend className="eyebrow">{t('world')}</legend>
        <Controls names={[...Object.keys(WORLD_RANGES), 'ground']} />
      </fieldset>
      <fieldset>
        <legend className="eyebrow">{t('view')}</legend>
        <Controls names={['framing']} />
        <div className={styles.row}>
          {['arrows', 'tracers', 'tower'].map((name) => (
            <Switch key={name} name={name} label={t(name)} />
          ))}
        </div>
      </fieldset>
      <Button look="outline" icon="restart" onClick={reset}>
        {t('reset')}
      </Button>
    </>
  );
}
