// An extension beside Arcade: a virtual file system, and a bare search to compare the scan with.
import * as vscode from 'vscode';

const { fs } = vscode.workspace;

function readOnly(): never {
  throw vscode.FileSystemError.NoPermissions();
}

export function activate() {
  // `shelf:/some/path` shows that path of the disk. A folder named "endless" is never listed.
  const onDisk = (uri: vscode.Uri) => uri.with({ scheme: 'file' });
  vscode.workspace.registerFileSystemProvider('shelf', {
    onDidChangeFile: new vscode.EventEmitter<vscode.FileChangeEvent[]>().event,
    watch: () => new vscode.Disposable(() => undefined),
    stat: (uri) => fs.stat(onDisk(uri)),
    readFile: (uri) => fs.readFile(onDisk(uri)),
    readDirectory: (uri) =>
      uri.path.endsWith('/endless') ? new Promise(() => undefined) : fs.readDirectory(onDisk(uri)),
    createDirectory: readOnly,
    writeFile: readOnly,
    delete: readOnly,
    rename: readOnly,
  });

  vscode.commands.registerCommand('helper.find', async () => {
    const found = await vscode.workspace.findFiles('**/*.{png,jpg,jpeg,gif,webp,avif,bmp,ico,svg}');
    vscode.window.setStatusBarMessage(`Found ${found.length} images`, 1000);
  });
}
