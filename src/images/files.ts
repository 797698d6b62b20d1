import type * as vscode from 'vscode';

export type Files = Pick<vscode.FileSystem, 'readDirectory' | 'readFile'> & {
  stat(uri: vscode.Uri): Thenable<Pick<vscode.FileStat, 'size' | 'type'>>;
  /** The path with every link in it followed. Only the disk can tell it. */
  realPath?(uri: vscode.Uri): Promise<string | undefined>;
};
