import type { Dirent, Stats } from 'node:fs';
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import * as vscode from 'vscode';
import type { Files } from './files';

const { Directory, File, SymbolicLink, Unknown } = vscode.FileType;

const typeOf = (entry: Dirent | Stats): vscode.FileType =>
  entry.isDirectory() ? Directory : entry.isFile() ? File : Unknown;

const disk: Files = {
  async readFile({ fsPath }) {
    // A read of a pipe or a device may never end, and would hold one of Node's few file threads.
    return (await stat(fsPath)).isFile() ? readFile(fsPath) : new Uint8Array();
  },
  async stat({ fsPath }) {
    const found = await stat(fsPath);
    return { type: typeOf(found), size: found.size };
  },
  async readDirectory({ fsPath }) {
    const typed = async (entry: Dirent): Promise<[name: string, flags: number]> => [
      entry.name,
      entry.isSymbolicLink()
        ? SymbolicLink | (await stat(join(fsPath, entry.name)).then(typeOf, () => Unknown))
        : typeOf(entry),
    ];
    return Promise.all((await readdir(fsPath, { withFileTypes: true })).map(typed));
  },
};

const holderOf = ({ scheme }: vscode.Uri): Files =>
  scheme === 'file' ? disk : vscode.workspace.fs;

/** Each call to the editor's file system waits for the window, which a new panel keeps busy. */
export const diskFiles: Files = {
  readDirectory: (uri) => holderOf(uri).readDirectory(uri),
  readFile: (uri) => holderOf(uri).readFile(uri),
  stat: (uri) => holderOf(uri).stat(uri),
  realPath: async ({ scheme, fsPath }) =>
    scheme === 'file' ? vscode.Uri.file(await realpath(fsPath)).path : undefined,
};
