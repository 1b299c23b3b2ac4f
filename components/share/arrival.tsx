// This file and all that only it imports load when the address holds a share link.

import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useWorkbench } from '../editor/workbench-context';
import { Button } from '../ui/button';
import { listen } from '@/lib/listen';
import { moveFocus } from '../ui/move-focus';
import { useStore } from '../ui/use-store';
import styles from './arrival.module.css';
import { Exits } from './exits';
import { Passages } from './passages';
import { read, useVisit, type Phase, type Reading } from './use-visit';

/** Says what a link holds and whose it is, and offers the ways in and out of it. */
export function Arrival({ hash, onClose }: { hash: string; onClose(): void }) {
  const t = useTranslations('share.arrival');
  const { project } = useWorkbench();
  const [reading] = useState(() => read(hash, project));
  const [clicks, setClicks] = useState(0);

  // The language switch keeps the link, and another click on the link itself opens it anew.
  useEffect(
    () =>
      listen(document, {
        click({ target }) {
          const anchor = (target as Element).closest?.('a');
          if (anchor?.hreflang) anchor.hash = hash;
          else if (anchor?.hash === hash) setClicks((count) => count + 1);
        },
      }),
    [hash],
  );

  function close(): void {
    moveFocus(document.querySelector('h1'));
    if (location.hash === hash) history.replaceState(null, '', location.pathname + location.search);
    onClose();
  }

  if (typeof reading !== 'string') return <Visit key={clicks} reading={reading} onClose={close} />;
  return (
    <Card key={clicks} phase="refused" title={t('refused')} text={t(`faults.${reading}`)}>
      <Exits onClose={close} />
    </Card>
  );
}

function Visit({ reading, onClose }: { reading: Reading; onClose(): void }) {
  const t = useTranslations('share.arrival');
  const workbench = useWorkbench();
  const { phase, open } = useVisit(reading);
  const borrowed = useStore(workbench.edits, (state) => state.borrowed);
  const { link, contents } = reading;
  const hasCode = contents.passages.length > 0;
  const isWaiting = phase === 'asking' || phase === 'declined';
  const tick = link.parts.reduce((sum, { ticks }) => sum + ticks, link.firstTick);

  useEffect(() => {
    if (phase !== 'exact') return;
    const stage = workbench.player(link.entry)?.output.context.canvas.closest('section');
    stage?.scrollIntoView({ block: 'nearest' });
    stage?.focus({ preventScroll: true });
  }, [phase, workbench, link]);

  const sentences = [
    t(`phases.${phase === 'different' && hasCode && !link.runtime ? 'older' : phase}`, { tick }),
    contents.outdated && t('outdated'),
    borrowed && t('apart'),
  ];
  return (
    <Card
      phase={phase}
      title={t(hasCode ? 'withCode' : 'withoutCode')}
      text={sentences.filter(Boolean).join(' ')}
    >
      {hasCode && <Passages passages={contents.passages} isOpen={phase === 'asking'} />}
      <Exits canKeep={hasCode && !isWaiting && phase !== 'opening'} onClose={onClose}>
        {isWaiting && (
          <Button look="solid" icon="play" onClick={open}>
            {t(hasCode ? 'run' : 'show')}
          </Button>
        )}
      </Exits>
    </Card>
  );
}

interface CardProps {
  phase: Phase | 'refused';
  title: string;
  text: string;
  children: ReactNode;
}

function Card({ phase, title, text, children }: CardProps) {
  const ref = useRef<HTMLElement>(null);

  useEffect(() => {
    if (phase !== 'opening' && phase !== 'exact') ref.current!.focus();
  }, [phase]);

  return (
    <section
      ref={ref}
      id="shared-link"
      className={`screen-only ${styles.card}`}
      tabIndex={-1}
      aria-label={title}
      data-shared={phase}
    >
      <p className={styles.title}>{title}</p>
      <p role="status">{text}</p>
      {children}
    </section>
  );
}
