import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { messageOf } from '../common/text';
import { lastLine } from './signalLine';
import type { Waits } from './waits';

/** A larger file still signals, but is not read: the editor can only read a file whole. */
const MOST_BYTES = 256 * 1024;
/** However often it is written, it is looked at only this often. */
const LOOK_EVERY_MS = 250;

/** On the machine of the workspace, where its tools run. Undefined for a path that is not whole. */
export function signalUri(setting: string, localHome: string): vscode.Uri | undefined {
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
  const remote = folder?.scheme === 'vscode-remote' ? folder : undefined;
  // From the local side, only the workspace's path tells of the remote home.
  const home = remote
    ? (/^\/(root\b|(home|Users)\/[^/]+)/.exec(remote.path)?.[0] ?? '/tmp')
    : localHome;
  const path = setting
    .trim()
    .replace(/^"(.*)"$/, '$1')
    .replace(/^~(?=[\\/])/, () => home);
  if (!/^([a-z]:)?[\\/]/i.test(path)) return undefined;
  return remote ? remote.with({ path: vscode.Uri.file(path).path }) : vscode.Uri.file(path);
}

export class SignalFile implements vscode.Disposable {
  private watcher: vscode.Disposable | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private seen = '';
  private isDisposed = false;

  constructor(
    readonly setting: string,
    private readonly home: string,
    private readonly waits: Waits,
    onFault: (message: string) => void,
  ) {
    this.watch().catch((error: unknown) => {
      const message = t(
        'Arcade cannot watch the signal file “{0}”. {1} Choose another in the setting arcade.signalFile.',
        setting,
        messageOf(error).replace(/\.?$/, '.'),
      );
      onFault(message);
    });
  }

  dispose(): void {
    this.isDisposed = true;
    this.watcher?.dispose();
    clearTimeout(this.timer);
  }

  private async watch(): Promise<void> {
    const file = signalUri(this.setting, this.home);
    if (!file) throw new Error(t('Its path has to be a whole one, or to start with ~/.'));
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
    const name = isReadable
      ? await vscode.workspace.fs.readFile(file).then(lastLine, () => '')
      : '';
    const goBack = (): void => vscode.window.activeTerminal?.show();
    this.waits.end(
      { name, since: Date.now(), beganEarlier: false, goBack },
      { result: 'signalled' },
    );
  }
}

function statOf(file: vscode.Uri): PromiseLike<vscode.FileStat | undefined> {
  return vscode.workspace.fs.stat(file).then(undefined, () => undefined);
}

function markOf(stat: vscode.FileStat | undefined): string {
  return `${stat?.mtime ?? ''} ${stat?.size ?? ''}`;
}
