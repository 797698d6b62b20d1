import { t } from '@vscode/l10n';
import * as v from 'valibot';
import * as vscode from 'vscode';
import type { PageLink } from '../common/messages';
import type { Candidate, ImageBytes, ImageFile } from '../common/images';
import { answer } from '../common/requests';
import { hasImageExtension } from './formats';
import { pickImage } from './picker';
import { messageOf, plainNotice } from '../common/text';
import { fileAt, readImage } from './reading';
import { scanWorkspace, type WorkspaceImage } from './scan';
import { shortlist } from './shortlist';

const PLAYED_KEY = 'pictures.played';
const PLAYED_KEPT = 60;
/** Addresses, the most recent last. */
const PlayedSchema = v.fallback(v.array(v.string()), []);

/** A scan that takes longer than this shows its progress, and can be cancelled. */
const QUIET_SCAN_MS = 1000;

/** The host's side of the puzzle's images. */
export class Images {
  /** The file that was just checked, kept so that the page's request does not read it again. */
  private chosen: { uri: string; image: ImageBytes } | undefined;

  constructor(private readonly context: vscode.ExtensionContext) {}

  /** Answers the requests of a page. */
  serve(link: PageLink): void {
    answer(link, 'readImage', (file) => this.read(file));
    answer(link, 'findImages', () => this.findForCampaign());
    link.on('imagesPlayed', ({ uris }) => {
      const played = [...this.played().filter((uri) => !uris.includes(uri)), ...uris];
      void this.context.workspaceState.update(PLAYED_KEY, played.slice(-PLAYED_KEPT));
    });
  }

  /**
   * The file for "Puzzle This Image": the one given, else the active image, else the player's pick.
   * Undefined if there is none, or if it is refused, which a notification then explains.
   */
  async choose(argument?: unknown): Promise<ImageFile | undefined> {
    const uri = uriFrom(argument) ?? activeImage() ?? (await pickImage());
    if (!uri) return undefined;
    const file = fileAt(uri);
    try {
      this.chosen = { uri: file.uri, image: await readImage(file) };
      return file;
    } catch (refusal) {
      void vscode.window.showErrorMessage(plainNotice(messageOf(refusal)));
      return undefined;
    }
  }

  private async read(file: ImageFile): Promise<ImageBytes> {
    const { chosen } = this;
    this.chosen = undefined;
    return chosen?.uri === file.uri ? chosen.image : readImage(file);
  }

  private played(): string[] {
    return v.parse(PlayedSchema, this.context.workspaceState.get(PLAYED_KEY));
  }

  private async findForCampaign(): Promise<Candidate[]> {
    const played = new Map(this.played().map((uri, index) => [uri, index + 1]));
    const images = (await scanWithProgress()).filter((image) => !image.isLeftOut());
    const found = images.map(({ uri, path }) => ({
      uri,
      path,
      recency: played.get(uri.toString()) ?? 0,
    }));
    const files = await shortlist(found, ({ uri }) => lengthOf(uri), Math.random);
    return files.map(({ uri, recency }) => ({ file: fileAt(uri), playedLately: recency > 0 }));
  }
}

/** A key binding or a link can pass only text: a whole address, or an absolute path. */
function uriFrom(argument: unknown): vscode.Uri | undefined {
  if (argument instanceof vscode.Uri) return argument;
  if (typeof argument !== 'string' || argument === '') return undefined;
  return /^[a-z][\w+.-]+:\//i.test(argument)
    ? vscode.Uri.parse(argument)
    : vscode.Uri.file(argument);
}

function activeImage(): vscode.Uri | undefined {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  const hasFile = input instanceof vscode.TabInputCustom || input instanceof vscode.TabInputText;
  return hasFile && hasImageExtension(input.uri.path) ? input.uri : undefined;
}

/** Cancelling answers at once with no images, even if the file system is still busy. */
async function scanWithProgress(): Promise<WorkspaceImage[]> {
  const scanning = new vscode.CancellationTokenSource();
  const images = new Promise<WorkspaceImage[]>((resolve) => {
    scanning.token.onCancellationRequested(() => resolve([]));
    void scanWorkspace(scanning.token).then(resolve);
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

async function lengthOf(uri: vscode.Uri): Promise<number> {
  try {
    return (await vscode.workspace.fs.stat(uri)).size;
  } catch {
    return 0;
  }
}
