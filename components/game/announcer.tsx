import { useLocale, useTranslations } from 'next-intl';
import { useEffect, useRef } from 'react';
import { formatReadout, mainReadouts, messageValues } from './readout';
import { useStage } from './stage-context';
import { useLabel } from './use-label';

const QUIET_MS = 3_000;
/** A slider that is dragged in a paused game is worth one announcement, at its end. */
const SETTLE_MS = 250;

/** Tells a screen reader the HUD during play, now and then, and the whole position at each stop. */
export function Announcer() {
  const t = useTranslations();
  const getLabel = useLabel('hud');
  const locale = useLocale();
  const { game, display, stageRef } = useStage();
  const { status, hud, outcome } = display;
  const regionRef = useRef<HTMLParagraphElement>(null);
  const lastMsRef = useRef(-Infinity);

  const readouts = mainReadouts(game).map(
    ([key, readout]) => `${getLabel(key)} ${formatReadout(hud[key], readout, locale)}.`,
  );
  const text = {
    ready: () => '',
    running: () => readouts.join(' '),
    paused: () =>
      `${t('stage.paused')}. ${t('game.position', messageValues(hud))} ${readouts.join(' ')}`,
    over: () => `${outcomeText(t, outcome)} ${readouts.join(' ')}`,
  }[status]();

  useEffect(() => {
    const waitMs = status === 'running' ? lastMsRef.current + QUIET_MS - performance.now() : 0;
    if (waitMs > 0) regionRef.current!.textContent = '';
    const timer = setTimeout(
      () => {
        // A game that plays itself must not talk over someone who is reading the lesson.
        const isWanted = status === 'over' || stageRef.current!.contains(document.activeElement);
        if (isWanted) lastMsRef.current = performance.now();
        regionRef.current!.textContent = isWanted ? text : '';
      },
      status === 'paused' ? SETTLE_MS : Math.max(0, waitMs),
    );
    return () => clearTimeout(timer);
  }, [status, text, stageRef]);

  return <p ref={regionRef} role="status" className="visually-hidden" />;
}

/** A reader's code may end the game in a way of its own, which then shows as written. */
export function outcomeText(t: ReturnType<typeof useTranslations>, outcome: string | null): string {
  const key = `game.outcomes.${outcome}`;
  return /^[a-z-]+$/.test(outcome ?? '') && t.has(key) ? t(key) : (outcome ?? '');
}
