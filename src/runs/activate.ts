import * as vscode from 'vscode';
import { GAME_IDS } from '../common/catalog';
import type { Services } from '../panels/panels';
import type { Scores } from '../scores/scores';
import type { Folder } from '../storage/folder';
import { enterOpenRuns, runInPanel } from './formatOne';
import { Ghosts } from './ghosts';
import { RunFiles } from './runFiles';
import { Runs } from './runs';

const PROFILE_KEY = 'runs.profile';

export function activateRuns(
  context: vscode.ExtensionContext,
  folder: (name: string) => Folder,
  scores: Scores,
): Pick<Services, 'runs' | 'ghosts' | 'runInPanel'> {
  const { globalState, workspaceState } = context;

  function profile(): string {
    if (!globalState.get(PROFILE_KEY)) void globalState.update(PROFILE_KEY, crypto.randomUUID());
    return globalState.get(PROFILE_KEY, '');
  }

  // Profiles share the global folder. The workspace's own is another while a second host locks it.
  async function place(): Promise<string> {
    const { workspaceFile, workspaceFolders } = vscode.workspace;
    const name = JSON.stringify([
      profile(),
      (workspaceFile ?? workspaceFolders?.[0]?.uri)?.toString(),
    ]);
    const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(name));
    return new DataView(digest).getBigUint64(0).toString(36);
  }

  const ghosts = new Ghosts(folder('ghosts'), profile);
  const runs = new Runs(new RunFiles(folder('savedRuns'), place), scores, ghosts);
  enterOpenRuns(workspaceState, folder('runs'), scores).catch(scores.storageFailed);
  for (const game of GAME_IDS) void runs.load(game);
  return { runs, ghosts, runInPanel: (state) => runInPanel(state, workspaceState) };
}
