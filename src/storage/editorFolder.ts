import * as vscode from 'vscode';
import type { Folder } from './folder';

/** For a host in a browser, which has no disk. */
export class EditorFolder implements Folder {
  constructor(private readonly uri: vscode.Uri) {}

  async names(): Promise<string[]> {
    const listing = await unlessMissing(vscode.workspace.fs.readDirectory(this.uri));
    return (listing ?? []).map(([name]) => name);
  }

  read(name: string): Promise<Uint8Array | undefined> {
    return unlessMissing(vscode.workspace.fs.readFile(this.file(name)));
  }

  async write(name: string, content: string | Uint8Array): Promise<void> {
    const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
    await vscode.workspace.fs.createDirectory(this.uri);
    await vscode.workspace.fs.writeFile(this.file(name), bytes);
  }

  async delete(name: string): Promise<void> {
    await unlessMissing(vscode.workspace.fs.delete(this.file(name)));
  }

  private file(name: string): vscode.Uri {
    return vscode.Uri.joinPath(this.uri, name);
  }
}

async function unlessMissing<Value>(action: PromiseLike<Value>): Promise<Value | undefined> {
  try {
    return await action;
  } catch (error) {
    if (error instanceof vscode.FileSystemError && error.code === 'FileNotFound') return undefined;
    throw error;
  }
}
