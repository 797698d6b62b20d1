import * as vscode from 'vscode';
import { GAME_IDS } from '../common/catalog';
import type { Services } from '../panels/panels';
import type { Scores } from '../scores/scores';
import { Folder } from '../storage/folder';
import { enterOpenRuns, runInPanel } from './formatOne';
import { RunFiles } from './runFiles';
import { Runs } from './runs';

const PROFILE_KEY = 'runs.profile';

export function activateRuns(
  context: vscode.ExtensionContext,
  scores: Scores,
): Pick<Services, 'runs' | 'runInPanel'> {
  const { globalState, globalStorageUri, workspaceState } = context;
  const folder = (name: string): Folder => new Folder(vscode.Uri.joinPath(globalStorageUri, name));

  // Profiles share the global folder. The workspace's own is another while a second host locks it.
  async function place(): Promise<string> {
    if (!globalState.get(PROFILE_KEY)) void globalState.update(PROFILE_KEY, crypto.randomUUID());
    const { workspaceFile, workspaceFolders } = vscode.workspace;
    const name = JSON.stringify([
      globalState.get(PROFILE_KEY),
      (workspaceFile ?? workspaceFolders?.[0]?.uri)?.toString(),
    ]);
    const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(name));
    return new DataView(digest).getBigUint64(0).toString(36);
  }

  const runs = new Runs(new RunFiles(folder('savedRuns'), place), scores);
  enterOpenRuns(workspaceState, folder('runs'), scores).catch(scores.storageFailed);
  for (const game of GAME_IDS) void runs.load(game);
  return { runs, runInPanel: (state) => runInPanel(state, workspaceState) };
}
