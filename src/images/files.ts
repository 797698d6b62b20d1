import type * as vscode from 'vscode';

/** The part of a file system that finding and reading images needs. */
export type Files = Pick<vscode.FileSystem, 'readDirectory' | 'readFile'> & {
  stat(uri: vscode.Uri): Thenable<Pick<vscode.FileStat, 'size' | 'type'>>;
};
