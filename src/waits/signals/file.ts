import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { signalUri } from './address';
import { lastLine } from './line';

/** A larger file still signals, but is not read: the editor can only read a file whole. */
const MOST_BYTES = 256 * 1024;
/** However often it is written, it is looked at only this often. */
const LOOK_EVERY_MS = 250;

export class SignalFile implements vscode.Disposable {
  private watcher: vscode.Disposable | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private seen = '';
  private isDisposed = false;

  constructor(
    readonly setting: string,
    private readonly home: string,
    private readonly onLine: (line: string) => void,
    onFault: (error: unknown) => void,
  ) {
    this.watch().catch(onFault);
  }

  dispose(): void {
    this.isDisposed = true;
    this.watcher?.dispose();
    clearTimeout(this.timer);
  }

  private async watch(): Promise<void> {
    const file = await signalUri(this.setting, this.home);
    const folder = vscode.Uri.joinPath(file, '..');
    // The editor looks for a folder that is not there yet only every few seconds.
    await vscode.workspace.fs.createDirectory(folder);
    const stat = await statOf(file);
    if (stat && stat.type & vscode.FileType.Directory) throw new Error(t('It is a folder.'));
    if (this.isDisposed) return;
    this.seen = markOf(stat);
    // The file's own name may hold characters that mean something in a pattern.
    const watcher = vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(folder, '*'),
    );
    const hear = ({ path }: vscode.Uri): void => {
      if (path.toLowerCase() !== file.path.toLowerCase()) return;
      this.timer ??= setTimeout(() => {
        this.timer = undefined;
        void this.look(file);
      }, LOOK_EVERY_MS);
    };
    this.watcher = vscode.Disposable.from(
      watcher,
      watcher.onDidCreate(hear),
      watcher.onDidChange(hear),
    );
  }

  private async look(file: vscode.Uri): Promise<void> {
    const stat = await statOf(file);
    if (!stat || markOf(stat) === this.seen) return;
    this.seen = markOf(stat);
    const isReadable = stat.size > 0 && stat.size <= MOST_BYTES;
    this.onLine(
      isReadable ? await vscode.workspace.fs.readFile(file).then(lastLine, () => '') : '',
    );
  }
}

function statOf(file: vscode.Uri): PromiseLike<vscode.FileStat | undefined> {
  return vscode.workspace.fs.stat(file).then(undefined, () => undefined);
}

function markOf(stat: vscode.FileStat | undefined): string {
  return `${stat?.mtime ?? ''} ${stat?.size ?? ''}`;
}
