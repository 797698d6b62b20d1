import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { isWholePath, typedPath } from '../../common/text';
import type { Files } from '../files';
import type { FoundImage } from './scan';
import { uriIn, walk } from './walk';

/** The folder is walked for every pick, and may be a whole disk. */
const MOST_FOLDERS = 2000;
/** Hidden files, and the albums of other programs, which hold thumbnails and may ask for a permission. */
const PASSED_OVER = /(^|\/)(\.[^/]*|node_modules|@eaDir|[^/]*\.(photoslibrary|lrdata))\/?$/;

export interface OwnFolder {
  readonly images: FoundImage[];
  /** Why it could not be looked in. */
  readonly trouble?: string;
}

/** Undefined while `arcade.imageFolder` is empty. A host in a browser has no `home`. */
export async function scanOwnFolder(
  files: Files,
  setting: string,
  home: string | undefined,
  token: vscode.CancellationToken,
): Promise<OwnFolder | undefined> {
  const typed = typedPath(setting);
  if (typed === '') return undefined;
  if (home === undefined)
    return { images: [], trouble: t('An editor in a browser cannot read this folder.') };
  const path = typed.replace(/^~(?=$|[\\/])/, () => home);
  if (!isWholePath(path)) {
    const trouble = t('“{0}” is not a whole path. Start it at the root, or with ~/.', typed);
    return { images: [], trouble };
  }
  const root = vscode.Uri.file(path);
  try {
    await files.readDirectory(root);
  } catch {
    const trouble = t('“{0}” is no folder that can be read. Check it, or choose another.', typed);
    return { images: [], trouble };
  }
  const paths = await walk(files, {
    root,
    followsLinks: true,
    excludes: (folder) => PASSED_OVER.test(folder),
    goesOn: (listed) => listed < MOST_FOLDERS && !token.isCancellationRequested,
  });
  const images = paths.map((path) => ({
    uri: uriIn(root, path),
    path,
    isLeftOut: () => PASSED_OVER.test(path),
  }));
  return { images };
}
