import * as v from 'valibot';
import type * as vscode from 'vscode';
import { answer } from '../common/hostRequests';
import type { Candidates } from '../common/images';
import type { PageLink, ToPage } from '../common/messages';
import { allOf, type Finder } from './finding/finder';
import { shortlist } from './finding/shortlist';
import { PHOTOS, SHAPES } from './finding/tastes';
import { fileAt, type ImageReader } from './reading';

const PLAYED_KEY = 'pictures.played';
const PLAYED_KEPT = 60;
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
  ) {}

  serve(link: PageLink): void {
    answer(link, 'findImages', (mode) => {
      const ahead = this.ahead.get(link);
      this.ahead.delete(link);
      return ahead ?? this.find(mode);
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
   * The editor holds what is `post`ed until a new page has loaded, so the first file travels
   * meanwhile. A page that loads slowly misses it, and asks for that file too.
   */
  lookAhead(link: PageLink, post: (message: ToPage) => unknown, mode?: string): void {
    const sending = this.find(mode).then(async (candidates) => {
      const [file] = candidates.files;
      const image = file && (await this.reader.read(file, false).catch(() => undefined));
      if (image) post({ type: 'firstImage', uri: file.uri, image });
      return candidates;
    });
    this.ahead.set(link, sending);
  }

  private played(): string[] {
    return v.parse(PlayedSchema, this.state.get(PLAYED_KEY));
  }

  private async find(mode: string | undefined): Promise<Candidates> {
    const finds = await this.finder.scanWithProgress();
    if (!finds) return { files: [], lack: 'cancelled' };
    const played = new Map(this.played().map((uri, index) => [uri, index + 1]));
    const found = allOf(finds).map((image) => ({
      ...image,
      recency: played.get(image.uri.toString()) ?? 0,
    }));
    const taste = mode === undefined ? PHOTOS : SHAPES;
    const best = await shortlist(found, taste, ({ uri }) => this.lengthOf(uri, mode), Math.random);
    const files = best.map(({ uri }) => fileAt(uri));
    return { files, lack: found.some((image) => !image.isLeftOut()) ? 'plain' : 'none' };
  }

  private async lengthOf(uri: vscode.Uri, mode: string | undefined): Promise<number> {
    const length = await this.reader.lengthOf(uri);
    this.lengths.set(uri.toString(), length);
    return this.unsuited.get(keyOf(uri.toString(), mode)) === length ? 0 : length;
  }
}
