import * as v from 'valibot';
import type { GameId } from '../../src/common/catalog';
import type { HostLink, Keep } from '../../src/common/messages';
import type { RunResult, Standings } from '../../src/common/results';
import { freshSetup, type Setup } from '../../src/common/deal';
import type { Game } from './game';
import { beatsBest } from './records';
import { Reporter } from './saver';
import { Run } from './run';
import { newRunId, readSavedRun, type SavedRun } from './savedRun';

/** What a sitting needs of the page around it. */
export interface Surroundings {
  readonly link: HostLink;
  readonly save: (run: SavedRun<unknown>) => void;
  /** A deal has arrived, or has failed. */
  readonly onDealt: () => void;
  /** The host has answered, or has been silent for too long. */
  readonly onContact: () => void;
  /** The host closes the panel, but may be slow to. */
  readonly onQuit: () => void;
}

export interface Current<State, Intent> {
  readonly id: string;
  readonly setup: Setup;
  readonly run: Run<State, Intent>;
  record?: boolean;
}

/** Why the last deal failed, and a variation that would work. */
const DealFailureSchema = v.object({ message: v.string(), instead: v.optional(v.string()) });
export type DealFailure = v.InferOutput<typeof DealFailureSchema>;

const SAVE_EVERY_MS = 100;

function areAlike(a: Setup, b: Setup): boolean {
  return a.variation === b.variation && a.day === b.day && a.picture?.uri === b.picture?.uri;
}

/** The runs played in one panel, one after another: it deals, saves and reports them. */
export class Sitting<State, Intent> {
  current: Current<State, Intent> | undefined;
  standings: Standings = { bests: [], streak: 0 };
  failure: DealFailure | undefined;
  private restored: Promise<void> | undefined;
  private setup: Setup | undefined;
  /** A deal that waits for the player's yes. */
  private offered: Setup | undefined;
  private deals = 0;
  private readonly reporter: Reporter;
  /** The run whose last report has been sent. */
  private finished: string | undefined;
  private lastSave = { at: -Infinity, mark: '', state: undefined as State | undefined };

  constructor(
    readonly gameId: GameId,
    private readonly game: Game<State, Intent>,
    private readonly around: Surroundings,
    private readonly stored: unknown,
  ) {
    this.reporter = new Reporter(around.link, () => {
      if (this.isCutOff) this.current?.run.pause('cutOff');
      around.onContact();
    });
  }

  /** The host no longer hears this page. */
  get isCutOff(): boolean {
    return this.reporter.isCutOff;
  }

  /** Tells the host that the page is listening. */
  greet(): void {
    this.around.link.send({ type: 'ready' });
    this.reporter.ping();
  }

  /** Takes the host's deal, unless there is a run to keep. */
  async offer(setup: Setup, keep: Keep): Promise<void> {
    // The saved run opens even if it is about to be replaced, in case the new deal fails.
    await (this.restored ??= this.restore());
    const unfinished = this.current?.run.underWay;
    const last = this.current?.setup;
    const kept = {
      any: this.setup !== undefined,
      unfinished,
      unfinishedAlike: unfinished && last && areAlike(last, setup),
      none: false,
    }[keep];
    if (kept) return;
    const run = this.current?.run;
    if (run?.underWay && this.game.hardWon?.(run.state)) {
      this.offered = setup;
      run.pause('newDeal');
      this.around.onDealt();
    } else await this.deal(setup);
  }

  /** A new deal, of the same picture if there is one. */
  async dealAgain(variation = this.setup?.variation): Promise<void> {
    if (variation) await this.deal({ ...freshSetup(variation), picture: this.setup?.picture });
  }

  async takeOffer(): Promise<void> {
    if (this.offered) await this.deal(this.offered);
  }

  async choose(variation: string): Promise<void> {
    this.around.link.send({ type: 'rememberVariation', variation });
    await this.dealAgain(variation);
  }

  /** Goes back to the run that a failed deal would have replaced. */
  dismissFailure(): void {
    this.failure = undefined;
    this.setup = this.current?.setup;
  }

  quit(): void {
    this.current?.run.pause('player');
    this.around.onQuit();
    this.report(true);
    this.reporter.ping();
    this.around.link.send({ type: 'quit' });
  }

  result(): RunResult | undefined {
    if (!this.current) return undefined;
    const { id, setup, run } = this.current;
    const { game, gameId } = this;
    const earned = game.result ? game.result(run.state) : { score: game.rules.score(run.state) };
    const { variation, day } = setup;
    return earned && { ...earned, id, game: gameId, variation, day, input: run.input ?? 'keys' };
  }

  /** Tells the host and the panel's store what has changed. Call it after every change. */
  keep(now: number): void {
    if (!this.current) return;
    const { id, setup, run } = this.current;
    if (run.step === 'over') {
      const result = this.result();
      this.current.record ??= result !== undefined && beatsBest(result, this.standings);
    }
    this.report(run.step === 'over');
    const unreported = (run.step === 'over' && !this.reporter.isSettled) || undefined;
    const mark = `${id} ${run.step} ${this.reporter.last} ${unreported ? 'unreported' : ''}`;
    const steady = run.step === 'playing' && this.game.pace === 'realTime';
    const due = !steady || now - this.lastSave.at >= SAVE_EVERY_MS;
    if (mark === this.lastSave.mark && !(due && run.state !== this.lastSave.state)) return;
    this.lastSave = { at: now, mark, state: run.state };
    const { state, input } = run;
    const started = run.step !== 'ready';
    const { record } = this.current;
    this.around.save({ version: 1, id, setup, state, input, started, record, unreported });
  }

  private async restore(): Promise<void> {
    const saved = readSavedRun(this.stored, this.game.rules.schema);
    if (!saved) return;
    this.setup = saved.setup;
    if (saved.record !== undefined && !saved.unreported) this.finished = saved.id;
    await this.open(async () => {
      const state = (await this.game.restore?.(saved.state)) ?? saved.state;
      return { ...saved, state };
    });
  }

  private async deal(setup: Setup): Promise<void> {
    this.setup = setup;
    await this.open(async () => {
      const state = await this.game.deal(setup);
      return { version: 1, id: newRunId(), setup, state, started: false };
    });
  }

  private async open(load: () => Promise<SavedRun<State>>): Promise<void> {
    const deal = ++this.deals;
    this.current?.run.pause('dealing');
    this.reporter.ping();
    try {
      // Until the host has a run's score, only this page does.
      const [opened] = await Promise.all([load(), this.reporter.settled()]);
      if (deal !== this.deals) return;
      this.report(true);
      const { id, setup, record } = opened;
      this.current = { id, setup, record, run: new Run(this.game, opened) };
      this.failure = undefined;
    } catch (error) {
      if (deal !== this.deals) return;
      // The run before it is still there to go on with.
      this.current?.run.pause('player');
      this.failure = v.parse(v.fallback(DealFailureSchema, { message: String(error) }), error);
    }
    this.around.onDealt();
  }

  private report(final: boolean): void {
    const result = this.result();
    if (!result || result.id === this.finished) return;
    if (result.score === 0 && this.current?.run.step !== 'over') return;
    if (final) this.finished = result.id;
    this.reporter.send(result, final);
  }
}
