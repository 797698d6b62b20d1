import { t } from '@vscode/l10n';
import * as v from 'valibot';
import * as vscode from 'vscode';
import type { PageLink } from '../common/messages';
import type { Candidate, ImageBytes, ImageFile, Listing } from '../common/images';
import { answer } from '../common/hostRequests';
import type { Folder } from '../storage/folder';
import { ImageCopies } from './copies';
import type { Files } from './files';
import { isNamedAsImage } from './formats';
import { browse, type Picked, pickImage, searchIn } from './picker';
import { messageOf } from '../common/text';
import { fileAt, ImageReader } from './reading';
import { scanWorkspace, type WorkspaceImage } from './scan';
import { shortlist } from './shortlist';
import { showError } from '../notices';

const PLAYED_KEY = 'pictures.played';
const PLAYED_KEPT = 60;
/** Addresses, the most recent last. */
const PlayedSchema = v.fallback(v.array(v.string()), []);

const QUIET_SCAN_MS = 1000;

const MOST_IN_GALLERY = 60;

export class Images {
  readonly copies: ImageCopies;
  /** The file that was just checked, kept so that the page's request does not read it again. */
  private chosen: ImageBytes | undefined;
  private readonly ahead = new WeakMap<PageLink, Promise<Candidate[]>>();
  private readonly reader: ImageReader;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly files: Files,
    folder: () => Folder,
  ) {
    this.reader = new ImageReader(files);
    this.copies = new ImageCopies(folder, (file) => this.reader.read(file, true));
  }

  serve(link: PageLink): void {
    this.serveGallery(link);
    answer(link, 'browseImage', () => browse().then((uri) => uri && fileAt(uri)));
    answer(link, 'readImage', ({ file, isAsked }) => this.read(file, isAsked));
    answer(link, 'findImages', () => {
      const ahead = this.ahead.get(link);
      this.ahead.delete(link);
      return ahead ?? this.findForCampaign();
    });
    link.on('imageDrawn', ({ digest, bytes }) => this.reader.keepDrawn(digest, bytes));
    link.on('imagesPlayed', ({ uris }) => {
      const played = [...this.played().filter((uri) => !uris.includes(uri)), ...uris];
      void this.context.workspaceState.update(PLAYED_KEY, played.slice(-PLAYED_KEPT));
    });
  }

  lookAhead(link: PageLink): void {
    this.ahead.set(link, this.findForCampaign());
  }

  /** Gives a file its digest. One that cannot be read gets none, and its page then says why. */
  identify(file: ImageFile): Promise<ImageFile> {
    return file.digest ? Promise.resolve(file) : this.check(file).catch(() => file);
  }

  /**
   * Finds the file for a command: the one given, else the active image, else the player's pick. With
   * no file, `play` is to show the gallery. A notification explains a file that is refused.
   */
  async choose(argument: unknown, play: (file?: ImageFile) => Promise<void>): Promise<void> {
    await this.offer(uriFrom(argument) ?? activeImage() ?? (await pickImage(this.files)), play);
  }

  private serveGallery(link: PageLink): void {
    let scanning = new vscode.CancellationTokenSource();
    let search: Promise<ReturnType<typeof searchIn> | undefined> | undefined;
    answer(link, 'listImages', async ({ typed, afresh }): Promise<Listing> => {
      if (afresh || !search) {
        scanning.cancel();
        scanning = new vscode.CancellationTokenSource();
        search = scanWithProgress(this.files, scanning).then((all) => all && searchIn(all));
      }
      const find = await search;
      if (!find) return { images: [], hasMore: false, isCancelled: true };
      const { found, hasMore } = find(typed, MOST_IN_GALLERY);
      return { images: found.map(({ uri, path }) => ({ file: fileAt(uri), path })), hasMore };
    });
  }

  private async offer(picked: Picked, play: (file?: ImageFile) => Promise<void>): Promise<void> {
    if (picked === 'gallery') return play();
    if (!picked) return;
    await this.check(fileAt(picked)).then(play, (refusal: unknown) => {
      showError(messageOf(refusal), t('Pick another image')).then(
        async (again) => again && this.offer(await pickImage(this.files), play),
      );
    });
  }

  private async check(file: ImageFile): Promise<ImageFile> {
    const { digest } = (this.chosen = await this.reader.read(file, true));
    return { ...file, digest };
  }

  private async read(file: ImageFile, isAsked: boolean): Promise<ImageBytes> {
    const { chosen } = this;
    this.chosen = undefined;
    if (chosen && chosen.digest === file.digest) return chosen;
    return (await this.copies.read(file)) ?? this.reader.read(file, isAsked);
  }

  private played(): string[] {
    return v.parse(PlayedSchema, this.context.workspaceState.get(PLAYED_KEY));
  }

  private async findForCampaign(): Promise<Candidate[]> {
    const played = new Map(this.played().map((uri, index) => [uri, index + 1]));
    const found = ((await scanWithProgress(this.files)) ?? []).map((image) => ({
      ...image,
      recency: played.get(image.uri.toString()) ?? 0,
    }));
    const best = await shortlist(found, ({ uri }) => this.reader.lengthOf(uri), Math.random);
    return best.map(({ uri, recency }) => ({ file: fileAt(uri), playedLately: recency > 0 }));
  }
}

/** A key binding or a link can pass only text: a whole address, or an absolute path. */
export function uriFrom(argument: unknown): vscode.Uri | undefined {
  if (argument instanceof vscode.Uri) return argument;
  if (typeof argument !== 'string' || argument === '') return undefined;
  return /^[a-z][\w+.-]+:\//i.test(argument)
    ? vscode.Uri.parse(argument)
    : vscode.Uri.file(argument);
}

function activeImage(): vscode.Uri | undefined {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  const hasFile = input instanceof vscode.TabInputCustom || input instanceof vscode.TabInputText;
  return hasFile && isNamedAsImage(input.uri.path) ? input.uri : undefined;
}

/** Cancelling answers at once with undefined, even if the file system is still busy. */
async function scanWithProgress(
  files: Files,
  scanning = new vscode.CancellationTokenSource(),
): Promise<WorkspaceImage[] | undefined> {
  const images = new Promise<WorkspaceImage[] | undefined>((resolve) => {
    scanning.token.onCancellationRequested(() => resolve(undefined));
    void scanWorkspace(files, scanning.token).then(resolve);
  });
  const timer = setTimeout(() => {
    const options = {
      location: vscode.ProgressLocation.Notification,
      title: t('Looking for images… Cancel to play with drawn pictures.'),
      cancellable: true,
    };
    void vscode.window.withProgress(options, (_, token) => {
      token.onCancellationRequested(() => scanning.cancel());
      return images;
    });
  }, QUIET_SCAN_MS);
  try {
    return await images;
  } finally {
    clearTimeout(timer);
    scanning.dispose();
  }
}
