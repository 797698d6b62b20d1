import * as vscode from 'vscode';
import type { GameId } from '../common/catalog';
import type { Images } from '../images/images';
import type { Scores } from '../scores/scores';
import type { Folder } from '../storage/folder';
import { Ghosts } from './ghosts';
import { OlderFormats } from './olderFormats';
import { RecordFiles } from './recordFiles';
import { recoverRuns } from './recovery';
import { Shelf } from './shelf';
import { registerShelfCommands, tellCrowdedOut, tellUnreadable } from './shelfCommands';

export interface Runs {
  readonly shelf: Shelf;
  readonly ghosts: Ghosts;
  /** Resolves once the shelf has all that is stored, by whatever window, release or restored tab. */
  readonly refresh: () => Promise<void>;
  readonly recover: (game: GameId, panelState: unknown) => Promise<void>;
}

export function activateRuns(
  context: vscode.ExtensionContext,
  folder: (name: string) => Folder,
  profile: () => string,
  { scores, images }: { scores: Scores; images: Images },
): Runs {
  const { globalState, workspaceState, globalStorageUri } = context;
  const folders = (): string[] =>
    vscode.workspace.workspaceFolders?.map(({ uri }) => uri.toString()) ?? [];
  const unreadableIn = (parent: () => string) => (file: string) =>
    tellUnreadable(globalState, vscode.Uri.joinPath(globalStorageUri, parent(), file));
  const shelfFolder = (): string => `shelf/${profile()}`;

  const shelf = new Shelf({
    files: new RecordFiles(() => folder(shelfFolder())),
    copies: images.copies,
    scores,
    // Windows with no folder share one place.
    folders: () => (folders().length > 0 ? folders() : ['']),
    onUnreadable: unreadableIn(shelfFolder),
    onCrowdedOut: tellCrowdedOut,
  });
  const older = new OlderFormats({
    workspace: workspaceState,
    openRuns: folder('runs'),
    savedRuns: folder('savedRuns'),
    scores,
    prefixes: () => {
      const file = vscode.workspace.workspaceFile?.toString();
      const places = [...folders(), ...(file || folders().length === 0 ? [file] : [])];
      return Promise.all(places.map((place) => formatTwoPrefix(profile(), place)));
    },
    identify: (file) => images.identify(file),
    onUnreadable: unreadableIn(() => 'savedRuns'),
  });

  older.enterOpenRuns().catch(scores.storageFailed);
  const started = shelf
    .refresh()
    .then(() => older.shelveSavedRuns(shelf).catch(scores.storageFailed));
  let starting: Promise<void> | undefined = started.then(() => (starting = undefined));
  const read = (): Promise<void> => starting ?? shelf.refresh();
  let recovering: Promise<unknown> = Promise.resolve();
  const refresh = async (): Promise<void> => {
    await Promise.all([read(), recovering]);
  };
  const recover: Runs['recover'] = (game, state) => {
    const recovered = read().then(() => recoverRuns(game, state, shelf, older));
    recovering = Promise.allSettled([recovering, recovered]);
    return recovered;
  };
  context.subscriptions.push(
    vscode.window.onDidChangeWindowState(({ focused }) => focused && refresh()),
    ...registerShelfCommands(shelf, refresh),
  );
  return {
    shelf,
    ghosts: new Ghosts(folder('ghosts'), profile, () => scores.ledger()),
    refresh,
    recover,
  };
}

async function formatTwoPrefix(profile: string, workspace: string | undefined): Promise<string> {
  const name = new TextEncoder().encode(JSON.stringify([profile, workspace]));
  return new DataView(await crypto.subtle.digest('SHA-256', name)).getBigUint64(0).toString(36);
}
