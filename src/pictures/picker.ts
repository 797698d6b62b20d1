import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { folderOf } from './exclusions';
import { EXTENSIONS } from './formats';
import { plainLabel } from './plainText';
import { scanWorkspace, type WorkspaceImage } from './scan';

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
    picker.items = [...itemsOf(images), browseItem];
    picker.placeholder =
      images.length > 0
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

function itemsOf(images: WorkspaceImage[]): Item[] {
  const severalFolders = (vscode.workspace.workspaceFolders?.length ?? 0) > 1;
  return images
    .map((image) => {
      const folder = folderOf(image.path);
      const place = `${severalFolders ? `${image.folder.name}/` : ''}${folder}`.slice(0, -1);
      const name = image.path.slice(folder.length);
      return { image, name, place, order: `${place}\0${name}`.toLowerCase() };
    })
    .sort((a, b) => (a.order < b.order ? -1 : 1))
    .map(({ image, name, place }) => ({
      image,
      label: plainLabel(name),
      description: plainLabel(place),
    }));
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
