import { type GameId, GAMES } from '../../src/common/catalog';
import { request } from '../../src/common/hostRequests';
import type { HostLink } from '../../src/common/messages';
import type { SavedRun } from '../../src/common/savedRun';
import { HOST_SILENCE_MS, Watchdog } from '../../src/common/watchdog';
import { keyOf } from '../images/reference';
import type { Game } from './game';
import type { Log } from './log';
import { plainPhase } from './phase';
import { resultOf } from './records';
import type { Run } from './run';

/** A point, a move or a change of phase is saved at once, and the rest this often. */
const EVERY_MS = { realTime: 500, turnBased: 1000 };

export interface SaverListener {
  onContact(): void;
  /** Leaves runs with the editor, which gives them to the next host once the window is reloaded. */
  keepInPanel(runs: SavedRun[]): void;
}

/** Sends runs to the host. A page outlives a restart of the extensions, and then nobody hears it. */
export class Saver {
  isCutOff = false;
  private last: { at: number; mark: string; state: unknown; log: Log; events: number } | undefined;
  /** The latest save of each run since the host last answered everything. */
  private readonly unanswered = new Map<string, SavedRun>();
  /** At first the panel may hold what an earlier page left there. */
  private isKeptInPanel = true;
  private awaited = 0;
  private watchdog: Watchdog | undefined;

  constructor(
    private readonly gameId: GameId,
    private readonly game: Game,
    private readonly link: HostLink,
    private readonly listener: SaverListener,
  ) {}

  save(run: Run, now: number): void {
    const { gameId, game, last } = this;
    const { id, deal, state, log, sittings } = run;
    const result = resultOf(gameId, game, run);
    const phase = plainPhase(run);
    const moves = GAMES[gameId].isTurnBased && sittings.at(-1);
    const mark = JSON.stringify([id, phase, run.ended, result, moves]);
    const isRecent = last && (state === last.state || now - last.at < EVERY_MS[game.pace]);
    if (isRecent && mark === last.mark && log === last.log) return;
    const knownEvents = log === last?.log ? last.events : 0;
    this.last = { at: now, mark, state, log, events: log.events.length };
    const refs = game.imagesOf?.(state) ?? [];
    const images = refs.flatMap((ref) => ('file' in ref ? ref.file : []));
    if (mark !== last?.mark && game.isImageSolved?.(state))
      for (const key of [refs[0] && keyOf(refs[0]), game.pictureKeyOf?.(state)])
        if (key) this.link.send({ type: 'imageFinished', key });
    const { progress } = run;
    const saved: SavedRun = {
      id,
      deal,
      phase,
      input: run.steering.input,
      movesBy: run.steering.movesBy,
      result,
      ...progress,
      thumbnail: progress.work > 0 && phase !== 'over' ? game.thumbnailOf?.(state) : undefined,
      images,
      sittings,
      state: game.withView?.(state) ?? state,
    };
    this.unanswered.set(id, saved);
    if (this.awaited > 0) this.keepInPanel();
    const unsent = { ...log, events: log.events.slice(knownEvents) };
    void this.watch(request(this.link, 'saveRun', { run: { ...saved, log: unsent }, knownEvents }));
  }

  /** For when the page is about to wait for the host, which it would otherwise do for ever. */
  ping(): void {
    void this.watch(request(this.link, 'ping', undefined));
  }

  private async watch(answered: Promise<unknown>): Promise<void> {
    this.awaited += 1;
    const watchdog = (this.watchdog ??= new Watchdog(HOST_SILENCE_MS, () => {
      this.isCutOff = true;
      this.keepInPanel();
      this.listener.onContact();
    }));
    await answered;
    watchdog.reset();
    if (--this.awaited > 0) return;
    watchdog.stop();
    this.watchdog = undefined;
    this.unanswered.clear();
    if (this.isKeptInPanel) this.listener.keepInPanel([]);
    this.isKeptInPanel = false;
    if (!this.isCutOff) return;
    this.isCutOff = false;
    this.listener.onContact();
  }

  private keepInPanel(): void {
    if (this.unanswered.size === 0) return;
    this.isKeptInPanel = true;
    this.listener.keepInPanel([...this.unanswered.values()]);
  }
}
