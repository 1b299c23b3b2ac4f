import { codeOf } from '../community/request';
import type { Workbench } from '../editing/workbench';
import { createReplay, createTiming } from '../engine/event-log';
import type { GuardedCommand, Player } from '../engine/player';
import type { Run } from '../engine/run';
import { Store } from '../store';
import { askForTicket, fetchEntry } from './client';
import { MAX_RUN_MS, type Entry, type RankedGame, type Ticket } from './contract';
import { Outbox } from './outbox';
import { packInputs } from './packed-inputs';

type Question = GuardedCommand | 'leave';

export type Phase =
  | { is: 'off' | 'fetching' }
  | { is: 'ranked'; run: Run; ticket: Ticket; question?: Question }
  | { is: 'over'; score: number | null }
  | { is: 'unranked'; cause: 'chosen' | 'too-long' | 'changed' }
  | { is: 'watching'; run: Run; entry: Entry; ticks: number }
  | { is: 'failed'; code: string; retry(): Promise<void> };

/** Runs ranked games on a stage, and asks the reader before anything would cost them the rank. */
export class Referee extends Store<Phase> {
  readonly outbox: Outbox;
  private reply?: (agreed: boolean) => void;
  private stopGuarding?: () => void;

  constructor(
    readonly player: Player & { game: RankedGame },
    private readonly workbench: Pick<Workbench, 'edits' | 'project' | 'taken'>,
  ) {
    super({ is: 'off' });
    this.outbox = new Outbox(workbench.project.game);
  }

  /** Whether a ranked run has begun, and not yet ended. */
  get isUnderWay(): boolean {
    return this.value.is === 'ranked' && this.player.run.end.tick > 0;
  }

  /** Follows the stage until the returned function is called. */
  open(): () => void {
    const stop = this.player.watch(() => this.follow());
    return () => {
      stop();
      this.leave();
    };
  }

  /** Sets up a game with a ticket's seed, on the shipped code. It then waits for the first key. */
  async start(): Promise<void> {
    const { player, workbench } = this;
    if (this.value.is === 'fetching') return;
    // Enter may have been meant to resume.
    const isPaused = this.isUnderWay && player.display.status === 'paused';
    if (isPaused && !(await this.ask('restart'))) return;

    await this.fetch(
      () => this.start(),
      async (isWanted) => {
        const ticket = await askForTicket(workbench.project.game);
        if (!isWanted()) return;
        if (ticket.version !== player.game.ranking.version) throw new StalePage();
        this.guard();
        await workbench.taken();
        if (!isWanted()) return;
        void player.setSpeed(1);
        await this.unasked(() =>
          player.restart({ seed: ticket.seed, settings: {}, autopilot: false }),
        );
        if (isWanted()) this.set({ is: 'ranked', run: player.run, ticket });
      },
    );
  }

  async watch(id: number): Promise<void> {
    const { player } = this;
    if ((await player.consent?.('set-up')) === false) return;
    await this.fetch(
      () => this.watch(id),
      async (isWanted) => {
        const { seed, inputs, ticks, version, ...entry } = await fetchEntry(id);
        if (!isWanted()) return;
        if (version !== player.game.ranking.version) throw new StalePage();
        const replay = createReplay(
          { seed, settings: {} },
          {},
          { entries: inputs, end: createTiming(ticks) },
        );
        await player.load(replay, { tick: 0, play: true, isTrusted: true });
        if (isWanted()) this.set({ is: 'watching', run: player.run, entry, ticks });
      },
    );
  }

  /** Settles the question on show. To agree is to give up the rank. */
  answer(agreed: boolean): void {
    const { reply, value } = this;
    this.reply = undefined;
    if (value.is === 'ranked' && value.question) this.set({ ...value, question: undefined });
    reply?.(agreed);
  }

  async close(): Promise<void> {
    if (await this.ask('leave')) this.leave();
  }

  /** Gives the stage back, with the reader's edits. */
  private leave(phase: Phase = { is: 'off' }): void {
    this.answer(false);
    this.stopGuarding?.();
    this.stopGuarding = undefined;
    this.set(phase);
  }

  private async fetch(
    retry: () => Promise<void>,
    work: (isWanted: () => boolean) => Promise<void>,
  ) {
    const phase: Phase = { is: 'fetching' };
    const isWanted = () => this.value === phase;
    this.answer(false);
    this.set(phase);
    void this.player.pause();
    await work(isWanted).catch((error) => {
      const code = error instanceof StalePage ? 'stale-page' : codeOf(error);
      if (isWanted()) this.leave({ is: 'failed', code, retry });
    });
  }

  /** Sets the reader's edits aside, and comes between the player and all that would meddle. */
  private guard(): void {
    if (this.stopGuarding) return;
    const { player } = this;
    const { edits } = this.workbench;
    edits.set({ ...edits.value, variants: [], aside: true });
    const unsubscribe = edits.subscribe(() => void this.consent('edit'));
    player.consent = (command) => this.consent(command);
    this.stopGuarding = () => {
      player.consent = undefined;
      unsubscribe();
      edits.set({ ...edits.value, aside: false });
    };
  }

  private unasked(command: () => Promise<void>): Promise<void> {
    const { consent } = this.player;
    this.player.consent = undefined;
    const done = command();
    this.player.consent = consent;
    return done;
  }

  private async consent(command: GuardedCommand): Promise<boolean> {
    if (command === 'restart') {
      void this.start();
      return false;
    }
    if (!(await this.ask(command))) return false;
    this.leave({ is: 'unranked', cause: 'chosen' });
    return true;
  }

  /** Resolves with the reader's answer. When nothing is at stake, that is yes. */
  private async ask(question: Question): Promise<boolean> {
    const endsRun = question === 'leave' || question === 'set-up';
    if (this.value.is !== 'ranked' || (endsRun && !this.isUnderWay)) return true;
    this.answer(false);
    return new Promise((reply) => {
      this.reply = reply;
      // The click that led here may have asked to play as well, so the pause comes after it.
      queueMicrotask(async () => {
        await this.player.pause();
        if (this.reply === reply && this.value.is === 'ranked')
          this.set({ ...this.value, question });
      });
    });
  }

  private follow(): void {
    const { value } = this;
    const { run, display } = this.player;
    if (value.is === 'watching' && (run !== value.run || run.end.tick !== value.ticks))
      this.leave();
    if (value.is !== 'ranked') return;

    if (run !== value.run || !display.fair) this.leave({ is: 'unranked', cause: 'changed' });
    else if (run.end.timeMs > MAX_RUN_MS) this.leave({ is: 'unranked', cause: 'too-long' });
    else if (display.status === 'over') this.finish(value.ticket);
    // To play on is to keep the rank.
    else if (value.question && display.status === 'running') this.answer(false);
  }

  private finish({ ticket, day }: Ticket): void {
    const { run, game, pageRunner } = this.player;
    const score = game.ranking.score(pageRunner.moment.state);
    const inputs = packInputs(run.replay.entries.filter((entry) => 'button' in entry));
    if (score !== null) this.outbox.add({ ticket, day, score, inputs, ticks: run.end.tick });
    this.answer(false);
    this.set({ is: 'over', score });
  }
}

/** The server has other rules than this page. */
class StalePage extends Error {}
