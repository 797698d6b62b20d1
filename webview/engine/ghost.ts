import type { HostLink } from '../../src/common/messages';
import { request } from '../../src/common/hostRequests';
import { earnedIn, type Game } from './game';
import type { Log } from './log';
import { checkedPlayback, isSameState, type Playback } from './playback';
import type { Run } from './run';

/** The best earlier try of a run's deal, which keeps in step with it. */
export class Ghost {
  private run: Run | undefined;
  private found: { readonly score: number; readonly playback: Playback } | undefined;

  constructor(
    private readonly game: Game,
    private readonly link: HostLink,
    private readonly onFound: () => void,
  ) {}

  /** Call it once the run has been saved, by when the host has weighed the try before. */
  follow(run: Run | undefined): void {
    if (run === this.run) return;
    [this.run, this.found] = [run, undefined];
    if (run && run.phase !== 'over' && this.game.pace === 'realTime') void this.find(run);
  }

  view(): { score: number; state: unknown } | undefined {
    if (!this.run || !this.found) return undefined;
    const [{ log, underWay }, { score, playback }] = [this.run, this.found];
    const state = playback.runTo((log.skipped ?? 0) + log.ticks);
    return { score, state: underWay && !playback.isDone ? state : undefined };
  }

  private async find(run: Run): Promise<void> {
    const { game, link } = this;
    const found = await request(link, 'findGhost', run.deal);
    if (!found || this.run !== run) return;
    const log = found.log as Log;
    const fits = isSameState(game.rules, log.start, run.log.start);
    const playback =
      fits &&
      (await checkedPlayback(game.rules, log, (end) => earnedIn(game, end)?.score === found.score));
    // It would otherwise keep every lesser try from taking its place.
    if (!playback && (fits || run.phase === 'ready'))
      link.send({ type: 'forgetGhost', deal: run.deal });
    if (!playback || this.run !== run) return;
    this.found = { score: found.score, playback };
    this.onFound();
  }
}
