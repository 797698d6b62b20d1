import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Files } from '../files';
import { type OwnFolder, scanOwnFolder } from './ownFolder';
import { type FoundImage, scanWorkspace } from './scan';

const QUIET_SCAN_MS = 1000;

export interface Finds {
  readonly workspace: FoundImage[];
  readonly own: OwnFolder | undefined;
}

export function allOf({ workspace, own }: Finds): FoundImage[] {
  return [...workspace, ...(own?.images ?? [])];
}

/** Looks for images in the workspace, and in the player's own folder. */
export class Finder {
  constructor(
    private readonly files: Files,
    private readonly ownFolder: () => string,
    private readonly home: string | undefined,
  ) {}

  async scan(token: vscode.CancellationToken): Promise<Finds> {
    const [workspace, own] = await Promise.all([
      scanWorkspace(this.files, token),
      scanOwnFolder(this.files, this.ownFolder(), this.home, token),
    ]);
    return { workspace, own };
  }

  /** Cancelling answers at once with undefined, even if the file system is still busy. */
  async scanWithProgress(
    scanning = new vscode.CancellationTokenSource(),
  ): Promise<Finds | undefined> {
    const finds = new Promise<Finds | undefined>((resolve) => {
      scanning.token.onCancellationRequested(() => resolve(undefined));
      void this.scan(scanning.token).then(resolve);
    });
    const timer = setTimeout(() => {
      const options = {
        location: vscode.ProgressLocation.Notification,
        title: t('Looking for images… Cancel to play with drawn pictures.'),
        cancellable: true,
      };
      void vscode.window.withProgress(options, (_, token) => {
        token.onCancellationRequested(() => scanning.cancel());
        return finds;
      });
    }, QUIET_SCAN_MS);
    try {
      return await finds;
    } finally {
      clearTimeout(timer);
      scanning.dispose();
    }
  }
}
