import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { plainLabel } from '../common/text';
import { folderOf } from './finding/exclusions';
import { allOf, type Finder } from './finding/finder';
import type { FoundImage } from './finding/scan';
import { PathSearch } from './finding/search';
import { EXTENSIONS } from './formats';

/** Thousands of rows would take the editor longer to list than the scan takes to find them. */
const MOST_LISTED = 100;

interface Item extends vscode.QuickPickItem {
  readonly choice: vscode.Uri | 'gallery' | 'browse';
}

export type Picked = vscode.Uri | 'gallery' | undefined;

export async function pickImage(finder: Finder): Promise<Picked> {
  const choice = (await showPicker(finder))?.choice;
  return choice === 'browse' ? browse() : choice;
}

/** Finds the best matches among the images that are not left out. */
export function searchIn(
  images: readonly FoundImage[],
): (typed: string, most: number) => { found: FoundImage[]; hasMore: boolean } {
  const search = new PathSearch(images, ({ path }) => path);
  return (typed, most) => {
    const found = search.find(typed, most + 1, (image) => !image.isLeftOut());
    return { found: found.slice(0, most), hasMore: found.length > most };
  };
}

function showPicker(finder: Finder): Promise<Item | undefined> {
  const scanning = new vscode.CancellationTokenSource();
  const scan = finder.scan(scanning.token).then(allOf);
  const others: Item[] = [
    { choice: 'gallery', label: `$(file-media) ${t('Show the gallery…')}`, alwaysShow: true },
    { choice: 'browse', label: `$(folder-opened) ${t('Browse…')}`, alwaysShow: true },
  ];
  const picker = vscode.window.createQuickPick<Item>();
  picker.title = t('Choose an image');
  picker.placeholder = t('Looking for images…');
  picker.matchOnDescription = true;
  picker.items = others;
  picker.busy = true;
  picker.show();

  void scan.then((images) => {
    if (scanning.token.isCancellationRequested) return;
    const search = searchIn(images);
    const list = (typed: string): number => {
      const { found, hasMore } = search(typed, MOST_LISTED);
      picker.title = hasMore ? t('Choose an image (type to find more)') : t('Choose an image');
      picker.items = [...found.map(itemOf), ...others];
      return found.length;
    };
    picker.onDidChangeValue(list);
    picker.placeholder =
      list(picker.value) > 0 || picker.value
        ? t('Search the images by name or folder')
        : t('No images were found here. Browse for one.');
    picker.busy = false;
  });

  return new Promise((resolve) => {
    picker.onDidAccept(() => {
      resolve(picker.selectedItems[0]);
      picker.hide();
    });
    picker.onDidHide(() => {
      resolve(undefined);
      scanning.cancel();
      scanning.dispose();
      picker.dispose();
    });
  });
}

/** The picker's own filter would hide a match that spans folder and name. */
function itemOf({ uri, path }: FoundImage): Item {
  const folder = folderOf(path);
  return {
    choice: uri,
    label: plainLabel(path.slice(folder.length)),
    description: plainLabel(folder.slice(0, -1)),
    alwaysShow: true,
  };
}

export async function browse(): Promise<vscode.Uri | undefined> {
  // Dialogs on Linux heed the letter case of an extension.
  const endings = EXTENSIONS.flatMap((ending) => [ending, ending.toUpperCase()]);
  const chosen = await vscode.window.showOpenDialog({
    title: t('Choose an image'),
    filters: { [t('Images')]: endings, [t('All files')]: ['*'] },
  });
  return chosen?.[0];
}
