import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { GameId } from '../common/catalog';
import { answer } from '../common/hostRequests';
import type { ImageBytes, ImageFile } from '../common/images';
import type { PageLink } from '../common/messages';
import { messageOf } from '../common/text';
import { showError } from '../notices';
import type { Folder } from '../storage/folder';
import { CandidateService } from './candidates';
import { checkLength } from './checks';
import { ImageCopies } from './copies';
import type { Files } from './files';
import { Finder } from './finding/finder';
import { FinishedImages } from './finished';
import { isNamedAsImage } from './formats';
import { serveGallery } from './gallery';
import { keepPasted } from './pasted';
import { type Picked, pickImage } from './picker';
import { fileAt, ImageReader } from './reading';

export interface ImageSurroundings {
  readonly workspaceState: vscode.Memento;
  readonly files: Files;
  readonly home: string | undefined;
  readonly ownFolder: () => string;
  /** This profile's part of a folder of the global storage. */
  readonly place: (name: string) => vscode.Uri;
  readonly openFolder: (uri: vscode.Uri) => Folder;
}

export class Images {
  readonly copies: ImageCopies;
  readonly candidates: CandidateService;
  /** The file that was just checked, kept so that the page's request does not read it again. */
  private chosen: ImageBytes | undefined;
  private readonly reader: ImageReader;
  private readonly finder: Finder;
  private readonly finished = new FinishedImages(this.folder('finished'));

  constructor(private readonly around: ImageSurroundings) {
    this.reader = new ImageReader(around.files);
    this.finder = new Finder(around.files, around.ownFolder, around.home);
    this.candidates = new CandidateService(
      around.workspaceState,
      this.finder,
      this.reader,
      this.finished,
    );
    this.copies = new ImageCopies(this.folder('images'), (file) => this.reader.read(file, true));
  }

  serve(link: PageLink, game: GameId): void {
    serveGallery(link, game, this.finder, this.finished);
    this.candidates.serve(link, game);
    answer(link, 'readImage', ({ file, isAsked }) => this.read(file, isAsked));
    answer(link, 'takeImage', async (given) => {
      try {
        if ('uri' in given) return await this.check(droppedFile(given.uri));
        checkLength(given.name, given.length);
        const stored = await keepPasted(this.folder('pasted')(), given.name, given.bytes);
        const uri = vscode.Uri.joinPath(this.around.place('pasted'), stored);
        return { uri: uri.toString(), name: given.name };
      } catch (refusal) {
        void showError(messageOf(refusal));
        return undefined;
      }
    });
    link.on('imageDrawn', ({ digest, bytes }) => this.reader.keepDrawn(digest, bytes));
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
    await this.offer(uriFrom(argument) ?? activeImage() ?? (await pickImage(this.finder)), play);
  }

  private folder(name: string): () => Folder {
    return () => this.around.openFolder(this.around.place(name));
  }

  private async offer(picked: Picked, play: (file?: ImageFile) => Promise<void>): Promise<void> {
    if (picked === 'gallery') return play();
    if (!picked) return;
    await this.check(fileAt(picked)).then(play, (refusal: unknown) => {
      showError(messageOf(refusal), t('Pick another image')).then(
        async (again) => again && this.offer(await pickImage(this.finder), play),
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
}

/** An editor in a browser would fetch a web address. */
function droppedFile(address: string): ImageFile {
  const uri = vscode.Uri.parse(address, true);
  if (!/^(https?|data|blob)$/i.test(uri.scheme)) return fileAt(uri);
  throw new Error(t('That is a link, and Arcade fetches nothing. Copy the image, and paste it.'));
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
