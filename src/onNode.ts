import { activateOn } from './arcade';
import { activateCamera } from './camera/activate';
import { diskFiles } from './images/diskFiles';
import type { Arcade, Started } from './startup';
import { DiskFolder } from './storage/diskFolder';

export function activate(started: Started): Arcade {
  // Only a `file` address keeps the host of a network share in its path.
  return activateOn(started, (uri) => new DiskFolder(uri.with({ scheme: 'file' }).fsPath), {
    activateCamera,
    files: diskFiles,
    home: process.env.USERPROFILE ?? process.env.HOME ?? '~',
  });
}
