import type { GameId } from '../../src/common/catalog';
import { dayOf } from '../../src/common/calendar';
import { answer } from '../../src/common/hostRequests';
import type { ImageFile } from '../../src/common/images';
import { Link } from '../../src/common/link';
import { type ToHost, ToHostSchema, type ToPage } from '../../src/common/messages';
import { fileNameOf } from '../../src/common/text';
import { checkUnasked, unpackAndCheck } from '../../src/images/checks';
import { digestOf, ImageCopies } from '../../src/images/copies';
import { Ghosts } from '../../src/runs/ghosts';
import { OlderFormats } from '../../src/runs/olderFormats';
import { runOf } from '../../src/runs/record';
import { RecordFiles } from '../../src/runs/recordFiles';
import { recoverRuns } from '../../src/runs/recovery';
import { Session } from '../../src/runs/session';
import { Shelf } from '../../src/runs/shelf';
import { timesPlayed } from '../../src/scores/ledger';
import { type Row, sidebarRows } from '../../src/scores/rows';
import { standingsOf } from '../../src/scores/standings';
import { Memory, MemoryFolder, openStore } from '../unit/scores/samples';

/** What the windows of one profile share. */
export function newProfile() {
  const names = ['shelf', 'images', 'ghosts', 'openRuns', 'savedRuns'] as const;
  return {
    memory: new Memory(),
    /** The images of the workspaces, by name. */
    files: {} as Record<string, Uint8Array>,
    ...Object.fromEntries(names.map((name) => [name, new MemoryFolder()])),
  };
}

/** The host's own shelf and ledger, with memory for storage and no editor. */
export class StandInHost {
  readonly store;
  readonly shelf: Shelf;
  readonly ghosts: Ghosts;
  readonly older: OlderFormats;
  readonly workspace = new Memory();
  /** What the player has been told of. */
  readonly told = { unreadable: [], crowdedOut: [], failures: [] };
  readonly finished = new Set<string>();
  private readonly copies: ImageCopies;
  private readonly onScores = new Set<() => void>();

  constructor(
    readonly profile = newProfile(),
    readonly folders = ['here'],
  ) {
    const { store } = openStore(profile.memory, () => this.onScores.forEach((tell) => tell()));
    const scores = {
      enter: (reports) => store.enter(reports),
      ledger: () => store.ledger,
      flush: () => store.flush(),
      storageFailed: (error) => this.told.failures.push(error),
    };
    const onUnreadable = (file) => this.told.unreadable.push(file);
    this.store = store;
    this.ghosts = new Ghosts(profile.ghosts, () => 'profile', scores.ledger);
    this.copies = new ImageCopies(
      () => profile.images,
      (file) => this.read(file, true),
    );
    this.shelf = new Shelf({
      files: new RecordFiles(() => profile.shelf),
      copies: this.copies,
      scores,
      folders: () => folders,
      onUnreadable,
      onCrowdedOut: (record) => this.told.crowdedOut.push(record),
    });
    this.older = new OlderFormats({
      ...profile,
      workspace: this.workspace,
      scores,
      prefixes: async () => folders,
      identify: (file) => this.identify(file),
      onUnreadable,
    });
  }

  get files() {
    return this.profile.files;
  }

  set files(files) {
    this.profile.files = files;
  }

  /** Another extension host, which has only what has been stored by now. */
  async nextWindow(folders = this.folders): Promise<StandInHost> {
    await this.shelf.flush();
    const host = new StandInHost(this.profile, folders);
    await host.shelf.refresh();
    return host;
  }

  recover = (game: GameId, panelState: unknown) =>
    recoverRuns(game, panelState, this.shelf, this.older);

  identify = (file: ImageFile) =>
    this.read(file, true).then(
      ({ digest }) => ({ ...file, digest }),
      () => file,
    );

  /** A game's panel. */
  connect(game: GameId, toPage: (message: ToPage) => void) {
    const link = new Link<ToPage, ToHost>(ToHostSchema, toPage);
    const session = new Session(game, link, { ...this, chosenMode: () => undefined });
    const standings = () => ({ type: 'standings', standings: this.standings(game) }) as const;
    const tellScores = () => link.send(standings());
    const named = () =>
      Object.keys(this.files).map((name) => ({ uri: name, name: fileNameOf(name) }));
    this.onScores.add(tellScores);
    answer(
      link,
      'readImage',
      async ({ file, isAsked }) => (await this.copies.read(file)) ?? this.read(file, isAsked),
    );
    answer(link, 'listImages', ({ typed }) => {
      const images = named().flatMap((file) =>
        file.name.includes(typed) ? { file, path: file.uri } : [],
      );
      return { workspace: { images, hasMore: false } };
    });
    answer(link, 'findImages', () => ({
      files: named(),
      lack: named()[0] ? 'plain' : 'none',
      finished: [...this.finished],
    }));
    answer(link, 'finishedImages', () => [...this.finished]);
    link.on('imageFinished', ({ key }) => this.finished.add(key));
    link.on('openGame', async ({ subject, mode }) => {
      const image = subject?.image && (await this.identify(subject.image));
      if (subject) session.playOn({ ...subject, image }, mode);
    });
    const close = () => {
      this.onScores.delete(tellScores);
      session.dispose();
    };
    return { link, session, close, greeting: () => [standings(), ...session.greeting()] };
  }

  /** The run of a game that was saved last. */
  latest(game: GameId) {
    const record = this.shelf.all().find((one) => one.game === game);
    return record && runOf(record);
  }

  standings = (game: GameId) => standingsOf(this.store.ledger, game, dayOf(new Date()));
  played = (game: GameId) => timesPlayed(this.store.ledger, game);
  listed = () => this.store.ledger.entries.map(({ score }) => score).filter(Boolean);

  /** Every row of the sidebar's scores, in words. */
  sidebar(): string[] {
    const words = (row: Row): string[] => [row.spoken, ...row.children.flatMap(words)];
    return sidebarRows(this.store.ledger, new Date(), 'en').flatMap(words);
  }

  private async read({ name, uri }: ImageFile, isAsked: boolean) {
    if (!this.files[uri]) throw new Error(`“${name}” no longer exists.`);
    const image = await unpackAndCheck(name, this.files[uri]);
    if (!isAsked) checkUnasked(name, image);
    return { ...image, digest: await digestOf(this.files[uri]) };
  }
}
