import { useTranslations } from 'next-intl';
import type { Period } from '@/lib/scores/contract';
import { useWorkbench } from '../../editor/workbench-context';
import { Button } from '../../ui/button';
import { Choice } from '../../ui/choice';
import { useStore } from '../../ui/use-store';
import { Board } from './board';
import styles from './panel.module.css';
import { Posting } from './posting';
import { StageBar } from './stage-bar';
import { useBoard } from './use-board';
import { stageOf, useReferee } from './use-referee';

const PERIODS: Period[] = ['today', 'all'];

export function Panel() {
  const t = useTranslations('scores');
  const workbench = useWorkbench();
  const referee = useReferee();
  const isOnStage = useStore(referee, (phase) => phase.is !== 'off');
  const board = useBoard(workbench.project.game, referee.outbox);

  /** Where the stage is not pinned beside the text, the reader is taken to it, at its full size. */
  function goToStage(): void {
    const stage = stageOf(referee);
    workbench.docked.set(false);
    stage.focus({ preventScroll: true });
    requestAnimationFrame(() => {
      if (stage.getBoundingClientRect().top < 0) stage.scrollIntoView();
    });
  }

  return (
    <>
      <div className={styles.controls}>
        <Button
          look="solid"
          icon="play"
          onClick={() => {
            goToStage();
            void referee.start();
          }}
        >
          {t('play')}
        </Button>
        <Choice
          label={t('period')}
          options={PERIODS.map((value) => ({ value, text: t(`periods.${value}`) }))}
          value={board.period}
          onChange={board.show}
        />
        <Button icon="restart" label={t('reload')} onClick={() => board.show(board.period)} />
      </div>
      {isOnStage ? <StageBar referee={referee} /> : <Posting referee={referee} />}
      <Board
        referee={referee}
        board={board}
        onWatch={(id) => {
          goToStage();
          void referee.watch(id);
        }}
      />
      <p className={styles.note}>{t('honesty')}</p>
    </>
  );
}
