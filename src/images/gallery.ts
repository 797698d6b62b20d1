import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { GameId } from '../common/catalog';
import { answer } from '../common/hostRequests';
import type { Listing, ListingPart } from '../common/images';
import type { PageLink } from '../common/messages';
import type { Finder, Finds } from './finding/finder';
import type { FoundImage } from './finding/scan';
import type { FinishedImages } from './finished';
import { browse, searchIn } from './picker';
import { fileAt } from './reading';

const MOST_IN_A_PART = 60;

type Lister = (typed: string) => Listing;

export function serveGallery(
  link: PageLink,
  game: GameId,
  finder: Finder,
  finished: FinishedImages,
): void {
  let scanning = new vscode.CancellationTokenSource();
  let lister: Promise<Lister> | undefined;
  answer(link, 'listImages', async ({ typed, afresh }) => {
    if (afresh || !lister) {
      scanning.cancel();
      scanning = new vscode.CancellationTokenSource();
      lister = finder.scanWithProgress(scanning).then(listerOf);
    }
    return (await lister)(typed);
  });
  answer(link, 'browseImage', () => browse().then((uri) => uri && fileAt(uri)));
  answer(link, 'finishedImages', () => finished.keysOf(game));
  link.on('imageFinished', ({ key }) => finished.mark(game, key));
  link.on(
    'editImageFolder',
    () =>
      void vscode.commands.executeCommand(
        'workbench.action.openSettings',
        '@id:arcade.imageFolder',
      ),
  );
}

function listerOf(finds: Finds | undefined): Lister {
  if (!finds) {
    const trouble = t('The search was cancelled. Browse for an image, or open the gallery again.');
    return () => ({ workspace: { images: [], hasMore: false, trouble } });
  }
  const workspace = partOf(finds.workspace);
  const [own, trouble] = [finds.own && partOf(finds.own.images), finds.own?.trouble];
  return (typed) => ({
    workspace: workspace(typed),
    own: own && { ...own(typed), trouble },
  });
}

function partOf(images: readonly FoundImage[]): (typed: string) => ListingPart {
  const search = searchIn(images);
  return (typed) => {
    const { found, hasMore } = search(typed, MOST_IN_A_PART);
    return { images: found.map(({ uri, path }) => ({ file: fileAt(uri), path })), hasMore };
  };
}
