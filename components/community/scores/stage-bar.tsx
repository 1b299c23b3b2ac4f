import { useTranslations } from 'next-intl';
import { useLayoutEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import type { Phase, Referee } from '@/lib/scores/referee';
import { useWorkbench } from '../../editor/workbench-context';
import { Button } from '../../ui/button';
import { useStore } from '../../ui/use-store';
import styles from './bar.module.css';
import { Posting } from './posting';
import { stageOf } from './use-referee';
import { useWords } from './words';

/** Says, at the top of the stage, whether the game on it is ranked. Questions are asked here too. */
export function StageBar({ referee }: { referee: Referee }) {
  const [host] = useState(() => document.createElement('div'));
  useLayoutEffect(() => {
    host.setAttribute('class', styles.host);
    stageOf(referee).prepend(host);
    return () => host.remove();
  }, [host, referee]);
  return createPortal(<Bar referee={referee} />, host);
}

function Bar({ referee }: { referee: Referee }) {
  const { t } = useWords(referee);
  const phase = useStore(referee, (phase) => phase);
  const question = phase.is === 'ranked' ? phase.question : undefined;
  const canPost = phase.is !== 'ranked' && phase.is !== 'fetching';

  /** The button that was pressed is about to go, so the stage takes the focus. */
  const press = (action: () => unknown) => () => {
    stageOf(referee).focus({ preventScroll: true });
    action();
  };

  function giveUp(): void {
    referee.answer(true);
    if (question === 'autopilot') void referee.player.play();
  }

  return (
    <div className={styles.bar} data-ranked={phase.is} data-question={question}>
      <p role="status">
        <Message referee={referee} phase={phase} />
      </p>
      <div className={styles.actions}>
        {question && (
          <>
            <Button look="solid" onClick={press(() => referee.answer(false))}>
              {t('keep')}
            </Button>
            <Button look="outline" onClick={press(giveUp)}>
              {t(question === 'restart' ? 'startAgain' : 'giveUp')}
            </Button>
          </>
        )}
        {phase.is === 'failed' && (
          <Button look="outline" onClick={press(phase.retry)}>
            {t('retry')}
          </Button>
        )}
        {phase.is === 'unranked' && (
          <Button look="outline" onClick={press(() => referee.start())}>
            {t('playAgain')}
          </Button>
        )}
        {canPost && (
          <Button icon="list" className={styles.toBoard} label={t('toBoard')} onClick={goToBoard} />
        )}
        {!question && (
          <Button icon="close" label={t('leave')} onClick={press(() => referee.close())} />
        )}
      </div>
      {canPost && phase.is !== 'watching' && <Posting referee={referee} />}
    </div>
  );
}

function goToBoard(): void {
  const figure = document.querySelector('[data-leaderboard]')!;
  figure.scrollIntoView();
  figure.querySelector('button')!.focus({ preventScroll: true });
}

function Message({ referee, phase }: { referee: Referee; phase: Phase }) {
  const { t, ...words } = useWords(referee);
  const tGame = useTranslations('game.ranking');
  const hasDrafts = useStore(useWorkbench().edits, ({ drafts }) =>
    Object.values(drafts).some(Boolean),
  );
  const waiting = useStore(referee.outbox, ({ run }) => run?.score);

  function lines(): [title: string, detail?: string] {
    switch (phase.is) {
      case 'ranked':
        if (phase.question) return [t(`questions.${phase.question}`)];
        return [t('ranked'), t(hasDrafts ? 'editsAside' : 'rules')];
      case 'over': {
        const { score } = phase;
        const isBeaten = waiting !== undefined && waiting !== score;
        const title = score === null ? tGame('unranked') : t('over', { score: words.score(score) });
        return [title, t(isBeaten ? 'betterWaits' : 'nextIsRanked')];
      }
      case 'unranked':
        return [t('unranked'), t(`causes.${phase.cause}`)];
      case 'watching': {
        const { name, score, day } = phase.entry;
        return [t('watching', { name }), `${words.score(score)} · ${words.day(day)}`];
      }
      case 'failed':
        return [words.error(phase.code), t('stillPlays')];
      default:
        return [t('loading')];
    }
  }

  const [title, detail] = lines();
  return (
    <>
      <strong>{title}</strong> {detail}
    </>
  );
}
