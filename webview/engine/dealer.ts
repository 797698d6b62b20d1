import * as v from 'valibot';
import { findMode, type GameId, GAMES } from '../../src/common/catalog';
import { dated, type Deal, freshDeal, playedMode, type Subject } from '../../src/common/deal';
import type { HostLink, Keep } from '../../src/common/messages';
import { medalOf } from '../../src/common/medals';
import { CHALLENGE } from '../../src/common/modes';
import { compareToTarget, type RunResult } from '../../src/common/results';
import type { SavedRun } from '../../src/common/savedRun';
import { earnedIn, type Game } from './game';
import type { Log } from './log';
import { isSameState } from './playback';
import { Run } from './run';
import { Saver, type SaverListener } from './saver';

export interface DealerListener extends SaverListener {
  /** A deal has begun, arrived or failed. */
  onDealing(): void;
  /** The host closes the panel, but may be slow to. */
  onClose(): void;
}

/** Why a deal failed, and a mode that would work. */
const ReasonSchema = v.object({ message: v.string(), instead: v.optional(v.string()) });
export type DealFailure = v.InferOutput<typeof ReasonSchema> & { readonly deal: Deal };

/** A point, a move or a change of phase is saved at once, and the rest this often. */
const EVERY_MS = { realTime: 200, turnBased: 1000 };

/** Deals the runs of one page, one after another, and saves them with the host. */
export class Dealer<State, Intent> {
  run: Run<State, Intent> | undefined;
  failure: DealFailure | undefined;
  readonly saver: Saver;
  /** Starts the new run that waits for the player's yes. */
  takeOffer = (): void => undefined;
  private dealing: Deal | undefined;
  private restored: Promise<void> | undefined;
  private hasQuit = false;
  private lastSave = { at: -Infinity, mark: '', state: undefined as State | undefined };
  private savedAt = 0;

  constructor(
    readonly gameId: GameId,
    private readonly game: Game<State, Intent>,
    private readonly link: HostLink,
    private readonly listener: DealerListener,
  ) {
    this.saver = new Saver(link, listener);
  }

  get isDealing(): boolean {
    return this.dealing !== undefined;
  }

  /** Takes the host's deal, unless there is a run to keep. A new page first opens the held one. */
  async hear(undated: Deal, keep: Keep, held?: SavedRun): Promise<void> {
    const deal = dated(this.gameId, undated);
    await (this.restored ??= this.restore(held, keep));
    const unfinished = this.run?.underWay ? this.run.deal : undefined;
    const kept = {
      any: this.run ?? this.dealing ?? this.failure,
      unfinished,
      unfinishedAlike: unfinished && areAlike(unfinished, deal),
      none: false,
    }[keep];
    if (!kept) await this.deal(deal, false);
    else if (keep !== 'any') this.failure = undefined;
  }

  /** A new deal like the last, of the same image. The same deal, while its score is still to beat. */
  async dealAgain(isConfirmed: boolean, chosenMode?: string): Promise<void> {
    const last = this.failure?.deal ?? this.run?.deal;
    if (!last) return;
    if (!chosenMode && last.target !== undefined && this.verdict() !== 'beaten')
      return this.dealSame(isConfirmed);
    const { image, scene, another } = last;
    const subject = (chosenMode && !this.failure && this.subject()) || { image, scene, another };
    const deal = { ...freshDeal(this.gameId, chosenMode ?? last.mode), ...subject };
    await this.deal(deal, isConfirmed, chosenMode);
  }

  /** A new deal on this image, in the last mode if that is played on one image of any kind. */
  async dealOn(subject: Subject): Promise<void> {
    const last = this.failure?.deal ?? this.dealing ?? this.run?.deal;
    const modes = GAMES[this.gameId].modes.filter(({ choices }) => choices);
    const mode = modes.find(({ id }) => id === last?.mode) ?? modes[0];
    if (mode) await this.deal({ ...freshDeal(this.gameId, mode.id), ...subject }, false);
  }

  /** The image that is on the board. */
  subject(): Subject | undefined {
    return this.run && this.game.subjectOf?.(this.run.state);
  }

  async dealSame(isConfirmed: boolean): Promise<void> {
    const last = this.failure?.deal ?? this.run?.deal;
    if (last)
      await this.deal(
        dated(this.gameId, { ...last, day: undefined, marks: undefined }),
        isConfirmed,
      );
  }

  /** How the run stands against its score to beat, if it has one. */
  verdict(): 'beaten' | 'equalled' | 'missed' | undefined {
    const [deal, result] = [this.run?.deal, this.result()];
    if (deal?.target === undefined) return undefined;
    if (!result?.score || result.unranked) return 'missed';
    const order = compareToTarget(playedMode(this.gameId, deal).ranking, result.score, deal.target);
    if (order === 0) return 'equalled';
    return order < 0 ? 'beaten' : 'missed';
  }

  /** Closes the panel. The run is kept unless the player has quit it. */
  close(hasQuit: boolean, backTo?: number): void {
    this.run?.pause('player');
    this.hasQuit ||= hasQuit;
    this.save();
    this.listener.onClose();
    this.saver.ping();
    this.link.send({ type: 'close', backTo });
  }

  /** What the run has earned. With no points, only one that is over counts as played. */
  result(): RunResult | undefined {
    const { game, run } = this;
    if (!run) return undefined;
    const { mode, day, marks } = run.deal;
    // A try of the challenge counts as soon as there is something to lose.
    const isTry = marks !== undefined && run.isAtStake;
    const earned = earnedIn(game, run.state) ?? (isTry ? { score: 0 } : undefined);
    if (!earned || (earned.score === 0 && run.phase !== 'over' && !isTry)) return undefined;
    return {
      ...earned,
      id: run.id,
      game: this.gameId,
      mode,
      day,
      medal: marks && medalOf(marks, earned.unranked ? 0 : earned.score),
      input: run.steering.input ?? 'keys',
    };
  }

  /** Call it after every change. */
  save(now = Date.now()): void {
    const { game, run, lastSave, hasQuit: quit } = this;
    if (!run) return;
    const { id, deal, state, log, phase } = run;
    const result = this.result();
    const moves = game.pace === 'turnBased' && log.events.length;
    const mark = JSON.stringify([id, phase, run.ended, result, moves, quit]);
    const isDue = state !== lastSave.state && Math.abs(now - lastSave.at) >= EVERY_MS[game.pace];
    if (mark === lastSave.mark && !isDue) return;
    this.lastSave = { at: now, mark, state };
    // The host tells the later of two saves by this, so it rises whatever the clock does.
    this.savedAt = Math.max(Date.now(), this.savedAt + 1);
    const [started, over, { input }] = [phase !== 'ready', phase === 'over', run.steering];
    this.saver.send({
      id,
      deal,
      state,
      log,
      started,
      over,
      quit,
      input,
      result,
      savedAt: this.savedAt,
    });
  }

  /** A run that this release cannot read gives way to a new deal. Its points are in the ledger. */
  private async restore(held: SavedRun | undefined, keep: Keep): Promise<void> {
    const { game } = this;
    const saved = v.safeParse(game.rules.schema, held?.state);
    if (!held || held.quit || !saved.success || !findMode(this.gameId, held.deal.mode)) return;
    if (keep !== 'any' && game.rules.outcome(saved.output)) return;
    const state = (await game.restore?.(saved.output)) ?? saved.output;
    // A log does not lead to a state whose image has changed since.
    const isSame = isSameState(game.rules, state, saved.output);
    const log = isSame ? (held.log as Log<State, Intent> | undefined) : undefined;
    this.run = new Run(game, { ...held, state, log });
  }

  /** The player is asked only once the new deal is known to work. */
  private async deal(deal: Deal, isConfirmed: boolean, chosenMode?: string): Promise<void> {
    this.dealing = deal;
    this.run?.pause('player');
    this.saver.ping();
    this.listener.onDealing();
    try {
      const state = await this.game.deal(deal, playedMode(this.gameId, deal));
      if (this.dealing !== deal) return;
      const marks = deal.mode === CHALLENGE && this.game.marks?.(state);
      // An image that Arcade has picked stays for the next game, as a chosen one does.
      const settled = deal.another
        ? { mode: deal.mode, seed: deal.seed, ...this.game.subjectOf?.(state) }
        : deal;
      this.failure = undefined;
      this.takeOffer = () => {
        this.run = new Run(this.game, {
          id: newRunId(),
          deal: marks ? { ...settled, marks } : settled,
          state,
          started: false,
        });
        if (chosenMode) this.link.send({ type: 'rememberMode', mode: chosenMode });
      };
      if (isConfirmed || !this.run?.isAtStake) this.takeOffer();
      else this.run.pause('newDeal');
    } catch (error) {
      if (this.dealing !== deal) return;
      this.failure = {
        ...v.parse(v.fallback(ReasonSchema, { message: String(error) }), error),
        deal,
      };
    }
    this.dealing = undefined;
    this.listener.onDealing();
  }
}

function areAlike(a: Deal, b: Deal): boolean {
  const isSameImage = b.another === true || (a.image?.uri === b.image?.uri && a.scene === b.scene);
  return a.mode === b.mode && a.day === b.day && isSameImage;
}

function newRunId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => (byte % 36).toString(36)).join('');
}
