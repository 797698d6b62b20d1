import * as vscode from 'vscode';
import { GITIGNORE } from './exclusions';
import { SEARCHABLE_SCHEMES, type WorkspaceImage } from './scan';

/** Keeps a search until the workspace changes, since one takes longer than a game does to open. */
export class LastScan {
  private kept: Promise<WorkspaceImage[] | undefined> | undefined;
  private watching: vscode.Disposable | undefined;

  /** `scan` gives undefined if it is cancelled. */
  constructor(private readonly scan: () => Promise<WorkspaceImage[] | undefined>) {}

  async images(): Promise<WorkspaceImage[]> {
    this.watching ??= this.watch();
    const images = await (this.kept ??= this.scan());
    // A virtual file system need not tell of its changes.
    const isWatched = vscode.workspace.workspaceFolders?.every(({ uri }) =>
      SEARCHABLE_SCHEMES.includes(uri.scheme),
    );
    if (!images || !isWatched) this.forget();
    return images ?? [];
  }

  forget(): void {
    this.kept = undefined;
  }

  dispose(): void {
    this.watching?.dispose();
  }

  private watch(): vscode.Disposable {
    const { workspace } = vscode;
    // A folder that is moved or deleted is told by its own name alone.
    const comingAndGoing = workspace.createFileSystemWatcher('**', false, true, false);
    const written = workspace.createFileSystemWatcher(`**/${GITIGNORE}`, true, false, true);
    const changes: vscode.Event<unknown>[] = [
      comingAndGoing.onDidCreate,
      comingAndGoing.onDidDelete,
      written.onDidChange,
      workspace.onDidChangeWorkspaceFolders,
      workspace.onDidChangeConfiguration,
    ];
    const listeners = changes.map((event) => event(() => this.forget()));
    return vscode.Disposable.from(comingAndGoing, written, ...listeners);
  }
}
