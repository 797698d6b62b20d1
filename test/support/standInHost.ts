import { createHash } from 'node:crypto';
import type { GameId } from '../../src/common/catalog';
import { dayOf } from '../../src/common/calendar';
import { Link } from '../../src/common/link';
import { type ToHost, ToHostSchema, type ToPage } from '../../src/common/messages';
import { answer } from '../../src/common/hostRequests';
import { checkUnasked, unpackAndCheck } from '../../src/images/checks';
import { Ghosts } from '../../src/runs/ghosts';
import { RunFiles } from '../../src/runs/runFiles';
import { Runs } from '../../src/runs/runs';
import { enterResult } from '../../src/scores/entering';
import { type Row, sidebarRows } from '../../src/scores/rows';
import { standingsOf } from '../../src/scores/standings';
import { timesPlayed } from '../../src/scores/tallies';
import { Memory, MemoryFolder, openStore } from '../unit/scores/samples';

/** The host's own runs and ledger, with memory for storage and no editor. */
export class StandInHost {
  readonly store;
  readonly scores;
  readonly runs: Runs;
  readonly ghostFolder = new MemoryFolder();
  readonly ghosts = new Ghosts(this.ghostFolder, () => 'profile');
  /** The workspace's images, by name. */
  files: Record<string, Uint8Array> = {};

  constructor(
    readonly memory = new Memory(),
    readonly folder = new MemoryFolder(),
    place = 'here',
  ) {
    const { store } = openStore(memory);
    this.store = store;
    this.scores = {
      enter: (...entered) => enterResult(store, ...entered),
      resetAt: () => store.ledger.resetAt,
      flush: () => store.flush(),
      storageFailed: (error) => {
        throw error;
      },
    };
    this.runs = new Runs(new RunFiles(folder, async () => place), this.scores, this.ghosts);
  }

  /** The next extension host, which has only what this one stored. */
  async restart(place?: string): Promise<StandInHost> {
    await this.runs.flush();
    return new StandInHost(this.memory, this.folder, place);
  }

  connect(game: GameId, toPage: (message: ToPage) => void) {
    const link = new Link<ToPage, ToHost>(ToHostSchema, toPage);
    const versionOf = (uri) =>
      this.files[uri] && createHash('sha1').update(this.files[uri]).digest('hex');
    let told = this.store.ledger;
    answer(link, 'ping', () => undefined);
    answer(link, 'findGhost', (deal) => this.ghosts.find(game, deal));
    link.on('forgetGhost', ({ deal }) => this.ghosts.forget(game, deal));
    answer(link, 'saveRun', ({ run, knownEvents }) => {
      this.runs.save(game, run, knownEvents);
      if (this.store.ledger === told) return;
      told = this.store.ledger;
      toPage({ type: 'standings', standings: this.standings(game) });
    });
    answer(link, 'readImage', async ({ file: { name, uri }, isAsked }) => {
      if (!this.files[uri]) throw new Error(`“${name}” no longer exists.`);
      const image = await unpackAndCheck(name, this.files[uri]);
      if (!isAsked) checkUnasked(name, image);
      return { ...image, version: versionOf(uri) };
    });
    answer(link, 'imageVersion', ({ uri }) => versionOf(uri));
    answer(link, 'listImages', ({ typed }) => ({
      images: Object.keys(this.files)
        .filter((name) => name.includes(typed))
        .map((name) => ({ file: { uri: name, name }, path: name })),
      hasMore: false,
    }));
    answer(link, 'findImages', () =>
      Object.keys(this.files).map((name) => ({ file: { uri: name, name }, playedLately: false })),
    );
    return link;
  }

  standings = (game: GameId) => standingsOf(this.store.ledger, game, dayOf(new Date()));
  played = (game: GameId) => timesPlayed(this.store.ledger.tallies, game);
  listed = () => this.store.ledger.entries.map(({ score }) => score);

  /** Every row of the sidebar, in words. */
  sidebar(): string[] {
    const words = (row: Row): string[] => [row.spoken, ...row.children.flatMap(words)];
    return sidebarRows(this.store.ledger, new Date(), 'en').flatMap(words);
  }
}
