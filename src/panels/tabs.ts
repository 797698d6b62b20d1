import * as vscode from 'vscode';
import type { GameId } from '../common/catalog';

export function viewTypeOf(page: GameId | 'cameraSetup'): string {
  return `arcade.${page}`;
}

/** The editor puts a prefix of its own before a tab's view type. */
export function tabOf(viewType: string): vscode.Tab | undefined {
  return vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .find(
      ({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(viewType),
    );
}
