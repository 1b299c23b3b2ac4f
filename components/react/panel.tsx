import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState } from 'react';
import { Copies } from '@/lib/react/copies';
import { useWorkbench } from '../editor/workbench-context';
import { prefersStillness, watchScreen } from '../game/watch-screen';
import { Button } from '../ui/button';
import { listen, stopAll } from '@/lib/listen';
import { useStore } from '../ui/use-store';
import { Copy, leaksOf } from './copy';
import styles from './panel.module.css';

export interface PanelProps {
  /** The URL of the lesson's bundled `react/frame.tsx`. */
  script: string;
  /** The listings to run, from left to right. */
  ids: string[];
  /** The counts to show. */
  counts: string[];
  /** The names of on/off buttons, whose values the components are given. */
  switches?: string[];
}

export function Panel({ script, ids, counts, switches = [] }: PanelProps) {
  const t = useTranslations();
  const workbench = useWorkbench();
  const [copies] = useState(() => new Copies(workbench, script));
  const state = useStore(copies, (value) => value);
  const { mounted, statuses, breakdown, round } = state;
  const listRef = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const list = listRef.current!;
    const hosts = [...list.querySelectorAll<HTMLElement>('[data-host]')];
    let inSight = false;
    // Not `watchPresence`: a click in a frame takes the focus from the window.
    const follow = () => copies.adapt({ paused: !inSight || document.hidden });
    const observer = new IntersectionObserver((entries) => {
      inSight = entries[entries.length - 1].isIntersecting;
      follow();
    });
    observer.observe(list);
    const close = copies.open(Object.fromEntries(hosts.map((host) => [host.dataset.host, host])));
    copies.want({ mounted: !prefersStillness() });
    return stopAll(
      close,
      () => observer.disconnect(),
      listen(document, { visibilitychange: follow }),
      watchScreen(list, ({ theme }) => copies.adapt({ theme })),
    );
  }, [copies]);

  const leaks = Object.values(statuses).map(leaksOf).find(Boolean);
  const news = breakdown
    ? t(breakdown.kind === 'unavailable' ? 'timeline.offline' : 'react.breakdown')
    : leaks && t('react.leak', leaks);

  return (
    <>
      <div ref={listRef} className={styles.copies}>
        {ids.map((id) => (
          <Copy key={id} id={id} counts={counts} status={statuses[id]} broken={!!breakdown} />
        ))}
      </div>
      <div className={styles.buttons}>
        <div>
          {' '}
          {switches.map((name) => (
            <Button
              key={name}
              look="outline"
              aria-pressed={state.switches[name] === true}
              onClick={() =>
                copies.want({ switches: { ...state.switches, [name]: !state.switches[name] } })
              }
            >
              {t(`game.react.${name}`)}
            </Button>
          ))}
        </div>
        <Button
          look="solid"
          icon={mounted ? 'close' : 'play'}
          onClick={() => copies.want({ mounted: !mounted })}
        >
          {t(mounted ? 'react.unmount' : 'react.mount')}
        </Button>
        <Button icon="restart" onClick={() => copies.want({ round: round + 1, switches: {} })}>
          {t('react.afresh')}
        </Button>
      </div>
      <figcaption className={styles.news}>
        <p role="status">{news}</p>
      </figcaption>
    </>
  );
}
