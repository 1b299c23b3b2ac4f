import { CommandQueue } from '../engine/command-queue';
import type { Player } from '../engine/player';
import type { Run } from '../engine/run';
import { problemOf, type Problem } from '../runtime/problem';
import type { Tracer } from './tracer';
import { compare, findBaseline, type Baseline, type Comparison } from './what-if';

export type Answer = Comparison | Problem | null;

/**
 * Answers "what if" after each edit or change of setting, once the game stands still. The answer
 * is withdrawn when the run moves on. Edits that come during a replay count as one.
 */
export function watchWhatIf(
  player: Player,
  tracer: Tracer,
  onAnswer: (answer: Answer) => void,
): () => void {
  const replays = new CommandQueue();
  let subject = { run: player.run, tick: -1 };
  let baseline: Promise<Baseline> | null = null;
  let answered = player.run.firstRevision;
  let shown = false;

  async function answer(run: Run, about: object): Promise<void> {
    if (about !== subject) return;
    const result = await (baseline ??= findBaseline(tracer, player.game, run))
      .then((old) => compare(tracer, player.game, run, player.display.settings, old))
      .catch((error) => {
        baseline = null;
        return problemOf(error);
      });
    if (about !== subject) return;
    shown = true;
    onAnswer(result);
  }

  const stop = player.watch(() => {
    const { run, display, revision } = player;
    const isPlaying = display.status === 'running' && !run.rewound;
    if (run !== subject.run || run.end.tick !== subject.tick || isPlaying) {
      subject = { run, tick: run.end.tick };
      answered = Math.max(answered, run.firstRevision);
      baseline = null;
      if (shown) onAnswer(null);
      shown = false;
    }
    if (isPlaying || revision === answered) return;
    answered = revision;
    const about = subject;
    replays.replace('answer', () => answer(run, about));
  });

  return () => {
    stop();
    subject = { ...subject };
  };
}
