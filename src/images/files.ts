import type * as vscode from 'vscode';

export type Files = Pick<vscode.FileSystem, 'readDirectory' | 'readFile'> & {
  stat(uri: vscode.Uri): Thenable<Pick<vscode.FileStat, 'size' | 'type'>>;
};
