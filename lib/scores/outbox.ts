import { codeOf } from '../community/request';
import { parseStored, readStored, writeStored } from '../storage';
import { Store } from '../store';
import { postScore } from './client';
import type { Standing } from './contract';
import { unpackInputs } from './packed-inputs';

interface FinishedRun {
  ticket: string;
  day: string;
  /** For the reader's eyes only. The server works out its own. */
  score: number;
  ticks: number;
  /** As `packInputs` writes them. */
  inputs: string;
}

interface OutboxState {
  run?: FinishedRun;
  sending?: boolean;
  /** The code of the last failure. */
  error?: string;
  /** Where the last run that was posted stands. */
  standing?: Standing;
}

const FORMAT = 1;
/** No retry can mend these. */
const FINAL = ['copy', 'ticket-unknown', 'rules-changed', 'too-long', 'unfinished', 'not-ranked'];

function load(key: string): FinishedRun | undefined {
  const { format, ticket, day, score, ticks, inputs } = parseStored(readStored(key)) ?? {};
  const isWhole =
    [ticket, day, inputs].every((text) => typeof text === 'string') &&
    [score, ticks].every(Number.isFinite);
  return format === FORMAT && isWhole
    ? ({ ticket, day, score, ticks, inputs } as FinishedRun)
    : undefined;
}

/** Holds a finished run, across reloads too, until it is posted or the reader lets it go. */
export class Outbox extends Store<OutboxState> {
  private readonly key: string;

  constructor(game: string) {
    const key = `boucle:unposted:${game}`;
    super({ run: load(key) });
    this.key = key;
  }

  /** Playing again costs nothing: of the day's runs, the best waits. */
  add(run: FinishedRun): void {
    const waiting = this.value.run;
    if (waiting?.day === run.day && waiting.score > run.score) return;
    writeStored(this.key, JSON.stringify({ format: FORMAT, ...run }));
    this.set({ run });
  }

  /** Empties the outbox, and leaves `news` of what became of its run. */
  clear(news: OutboxState = {}): void {
    // Another tab may have stored a run of its own since.
    if (load(this.key)?.ticket === this.value.run?.ticket) writeStored(this.key, null);
    this.set(news);
  }

  async post(name: string): Promise<void> {
    const { run, sending } = this.value;
    if (!run || sending) return;
    this.set({ run, sending: true });
    const { ticket, ticks } = run;
    const news: OutboxState = await postScore({
      ticket,
      name,
      ticks,
      inputs: unpackInputs(run.inputs),
    }).then(
      (standing) => ({ standing }),
      (error) => ({ error: codeOf(error) }),
    );

    if (this.value.run !== run) this.set({ ...this.value, standing: news.standing });
    else if (news.error && !FINAL.includes(news.error)) this.set({ run, ...news });
    else this.clear(news);
  }
}
