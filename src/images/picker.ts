import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { folderOf } from './exclusions';
import { EXTENSIONS } from './formats';
import { plainLabel } from '../common/text';
import { scanWorkspace, type WorkspaceImage } from './scan';
import { PathSearch } from './search';

/** Thousands of rows would take the editor longer to list than the scan takes to find them. */
const MOST_LISTED = 100;

interface Item extends vscode.QuickPickItem {
  /** Absent from the item that browses. */
  readonly image?: WorkspaceImage;
}

/** Lets the player search the workspace's images, or browse for any other file. */
export async function pickImage(): Promise<vscode.Uri | undefined> {
  const item = await showPicker();
  if (!item) return undefined;
  return item.image?.uri ?? browse();
}

/** The picker opens at once and shows that it is busy. Closing it cancels the scan. */
function showPicker(): Promise<Item | undefined> {
  const scanning = new vscode.CancellationTokenSource();
  const scan = scanWorkspace(scanning.token);
  const browseItem: Item = { label: `$(folder-opened) ${t('Browse…')}`, alwaysShow: true };
  const picker = vscode.window.createQuickPick<Item>();
  picker.title = t('Puzzle This Image');
  picker.placeholder = t('Looking for images…');
  picker.matchOnDescription = true;
  picker.items = [browseItem];
  picker.busy = true;
  picker.show();

  void scan.then((images) => {
    if (scanning.token.isCancellationRequested) return;
    const search = new PathSearch(images, shownPath);
    const list = (typed: string): number => {
      const found = search.find(typed, MOST_LISTED + 1, (image) => !image.isLeftOut());
      const items = found.slice(0, MOST_LISTED).map(itemOf);
      const more = found.length > MOST_LISTED;
      picker.title = more ? t('Puzzle This Image (type to find more)') : t('Puzzle This Image');
      picker.items = [...items, browseItem];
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

function shownPath({ folder, path }: WorkspaceImage): string {
  const severalFolders = (vscode.workspace.workspaceFolders?.length ?? 0) > 1;
  return severalFolders ? `${folder.name}/${path}` : path;
}

/** The picker's own filter would hide a match that spans folder and name. */
function itemOf(image: WorkspaceImage): Item {
  const path = shownPath(image);
  const folder = folderOf(path);
  return {
    image,
    label: plainLabel(path.slice(folder.length)),
    description: plainLabel(folder.slice(0, -1)),
    alwaysShow: true,
  };
}

async function browse(): Promise<vscode.Uri | undefined> {
  // Dialogs on Linux heed the letter case of an extension.
  const endings = EXTENSIONS.flatMap((ending) => [ending, ending.toUpperCase()]);
  const chosen = await vscode.window.showOpenDialog({
    title: t('Puzzle This Image'),
    filters: { [t('Images')]: endings, [t('All files')]: ['*'] },
  });
  return chosen?.[0];
}
