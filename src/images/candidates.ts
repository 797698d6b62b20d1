import * as v from 'valibot';
import type * as vscode from 'vscode';
import { type GameId, GAMES } from '../common/catalog';
import { answer } from '../common/hostRequests';
import type { Candidates, ImageBytes, ImageFile } from '../common/images';
import type { PageLink, ToPage } from '../common/messages';
import { allOf, type Finder } from './finding/finder';
import { shortlist } from './finding/shortlist';
import { PHOTOS, SHAPES } from './finding/tastes';
import type { FinishedImages } from './finished';
import { fileAt, type ImageReader } from './reading';

const PLAYED_KEY = 'pictures.played';
const PLAYED_KEPT = 60;
/** Such a file takes less time to send than to ask for. */
const SHORT_BYTES = 12_000;
/** Addresses, the most recent last. */
const PlayedSchema = v.fallback(v.array(v.string()), []);

const keyOf = (uri: string, mode = ''): string => `${mode} ${uri}`;

/** The files that a page tries when Arcade is to pick an image. With a `mode`, it wants a shape. */
export class CandidateService {
  private readonly ahead = new WeakMap<PageLink, Promise<Candidates>>();
  private readonly lengths = new Map<string, number>();
  /** The files that made no good game, by `keyOf`, each with the length that it had then. */
  private readonly unsuited = new Map<string, number | undefined>();

  constructor(
    private readonly state: vscode.Memento,
    private readonly finder: Finder,
    private readonly reader: ImageReader,
    private readonly finished: FinishedImages,
  ) {}

  serve(link: PageLink, game: GameId): void {
    answer(link, 'findImages', (mode) => {
      const ahead = this.ahead.get(link);
      this.ahead.delete(link);
      return ahead ?? this.find(game, mode);
    });
    link.on('imageUnsuited', ({ uri, mode }) =>
      this.unsuited.set(keyOf(uri, mode), this.lengths.get(uri)),
    );
    link.on('imagePlayed', ({ uri }) => {
      const played = [...this.played().filter((other) => other !== uri), uri];
      void this.state.update(PLAYED_KEY, played.slice(-PLAYED_KEPT));
    });
  }

  /**
   * The editor holds what is `post`ed until a new page has loaded, so the list travels meanwhile,
   * with its first file and its short ones. A page that loads slowly misses them, but asks too.
   */
  lookAhead(link: PageLink, game: GameId, mode: string, post: (message: ToPage) => unknown): void {
    const finding = this.find(game, GAMES[game].playsShapes ? mode : undefined);
    const sending = finding.then(async (candidates) => {
      const isShort = ({ uri }: ImageFile): boolean => (this.lengths.get(uri) ?? 0) <= SHORT_BYTES;
      const reads = await Promise.allSettled(
        candidates.files
          .filter((file, at) => at === 0 || isShort(file))
          .map(async (file): Promise<[string, ImageBytes]> => [
            file.uri,
            await this.reader.read(file, false),
          ]),
      );
      const images = reads.flatMap((read) => (read.status === 'fulfilled' ? [read.value] : []));
      post({ type: 'imagesAhead', candidates, images });
      return candidates;
    });
    this.ahead.set(link, sending);
  }

  private played(): string[] {
    return v.parse(PlayedSchema, this.state.get(PLAYED_KEY));
  }

  private async find(game: GameId, mode: string | undefined): Promise<Candidates> {
    const [finds, finished] = await Promise.all([
      this.finder.scanWithProgress(),
      this.finished.keysOf(game),
    ]);
    if (!finds) return { files: [], lack: 'cancelled', finished };
    const played = new Map(this.played().map((uri, index) => [uri, index + 1]));
    const found = allOf(finds).map((image) => ({
      ...image,
      recency: played.get(image.uri.toString()) ?? 0,
    }));
    const taste = mode === undefined ? PHOTOS : SHAPES;
    const best = await shortlist(found, taste, ({ uri }) => this.lengthOf(uri, mode), Math.random);
    const files = best.map(({ uri }) => fileAt(uri));
    return { files, finished, lack: found.some((image) => !image.isLeftOut()) ? 'plain' : 'none' };
  }

  private async lengthOf(uri: vscode.Uri, mode: string | undefined): Promise<number> {
    const length = await this.reader.lengthOf(uri);
    this.lengths.set(uri.toString(), length);
    return this.unsuited.get(keyOf(uri.toString(), mode)) === length ? 0 : length;
  }
}
