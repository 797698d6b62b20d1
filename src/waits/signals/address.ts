import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { isWholePath, typedPath } from '../../common/text';

/** The signal file, on the machine of the workspace, where its tools run. */
export async function signalUri(setting: string, localHome: string): Promise<vscode.Uri> {
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
  const remote = folder?.scheme === 'vscode-remote' ? folder : undefined;
  let path = typedPath(setting);
  if (/^~[\\/]/.test(path)) path = (remote ? await homeOn(remote) : localHome) + path.slice(1);
  if (!isWholePath(path))
    throw new Error(t('Its path has to be a whole one, or to start with ~/.'));
  return remote ? remote.with({ path: vscode.Uri.file(path).path }) : vscode.Uri.file(path);
}

/** No API tells it to the local side. Linux does, and elsewhere only the workspace's path may. */
async function homeOn(remote: vscode.Uri): Promise<string> {
  const environment = await vscode.workspace.fs
    .readFile(remote.with({ path: '/proc/self/environ' }))
    .then(
      (bytes) => new TextDecoder().decode(bytes).split('\0'),
      (): string[] => [],
    );
  const home =
    environment.find((entry) => entry.startsWith('HOME=/'))?.slice('HOME='.length) ??
    /^(\/[a-z]:)?\/(home|Users)\/[^/]+/i.exec(remote.path)?.[0];
  if (home === undefined) throw new Error(t('The remote machine does not tell its home folder.'));
  return home;
}
