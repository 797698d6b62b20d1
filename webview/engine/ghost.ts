import type { HostLink } from '../../src/common/messages';
import { request } from '../../src/common/hostRequests';
import { earnedIn, type Game } from './game';
import type { Log } from './log';
import { checkedPlayback, isSameState, type Playback } from './playback';
import type { Run } from './run';

/** The best earlier try of a run's deal, which keeps in step with it. */
export class Ghost<State, Intent> {
  /** What that try scored, if there is one. */
  score: number | undefined;
  private run: Run<State, Intent> | undefined;
  private playback: Playback<State, Intent> | undefined;

  constructor(
    private readonly game: Game<State, Intent>,
    private readonly link: HostLink,
    private readonly onFound: () => void,
  ) {}

  /** Call it once the run has been saved, by when the host has weighed the try before. */
  follow(run: Run<State, Intent> | undefined): void {
    if (run === this.run) return;
    [this.run, this.playback, this.score] = [run, undefined, undefined];
    if (run && run.phase !== 'over' && this.game.pace === 'realTime') void this.find(run);
  }

  /** Undefined once that try has ended. */
  state(): State | undefined {
    const { run, playback } = this;
    if (!run?.underWay || !playback) return undefined;
    const state = playback.runTo((run.log.skipped ?? 0) + run.log.ticks);
    return playback.isDone ? undefined : state;
  }

  private async find(run: Run<State, Intent>): Promise<void> {
    const { game, link } = this;
    const found = await request(link, 'findGhost', run.deal);
    if (!found || this.run !== run) return;
    const log = found.log as Log<State, Intent>;
    const fits = isSameState(game.rules, log.start, run.log.start);
    const playback =
      fits &&
      (await checkedPlayback(game.rules, log, (end) => earnedIn(game, end)?.score === found.score));
    // It would otherwise keep every lesser try from taking its place.
    if (!playback && (fits || run.phase === 'ready'))
      link.send({ type: 'forgetGhost', deal: run.deal });
    if (!playback || this.run !== run) return;
    [this.playback, this.score] = [playback, found.score];
    this.onFound();
  }
}
