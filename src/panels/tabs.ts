import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { warn } from '../notices';

const GROUPS = ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth', 'Seventh', 'Eighth'];
const PATIENCE = { checks: 25, everyMs: 100 };

/** The editor puts a prefix of its own before a tab's view type. */
export function tabOf(viewType: string): vscode.Tab | undefined {
  return vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .find(
      ({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(viewType),
    );
}

/** It changes when a tab is moved, even if its old group closes and the new one takes that column. */
export function positionOf(viewType: string): string | undefined {
  const column = tabOf(viewType)?.group.viewColumn;
  return column && `${column} of ${vscode.window.tabGroups.all.length}`;
}

export function isArcade({ input }: vscode.Tab): boolean {
  return input instanceof vscode.TabInputWebview && /\barcade\.\w+$/.test(input.viewType);
}

export function hasCode({ tabs }: vscode.TabGroup): boolean {
  return !tabs.every(isArcade);
}

export async function focusGroup(column: vscode.ViewColumn): Promise<void> {
  await vscode.commands.executeCommand(
    `workbench.action.focus${GROUPS[column - 1] ?? 'Last'}EditorGroup`,
  );
}

/** The editor hands over a tab's panel only once it is shown, and never if it has outlived its host. */
export async function wakeTab(tab: vscode.Tab, isHandedOver: () => boolean): Promise<boolean> {
  const { executeCommand } = vscode.commands;
  const index = tab.group.tabs.indexOf(tab);
  // There is no API that shows a tab.
  await focusGroup(tab.group.viewColumn);
  await executeCommand('workbench.action.openEditorAtIndex', index);
  for (let left = PATIENCE.checks; left > 0; left--) {
    if (isHandedOver()) return true;
    await new Promise((resolve) => setTimeout(resolve, PATIENCE.everyMs));
  }
  return false;
}

export async function mayCloseDeadTab(): Promise<boolean> {
  const [reload, close] = [t('Reload Window'), t('Start Anew')];
  const choice = await warn(
    t(
      'This tab lost contact with Arcade as the extensions restarted. Reloading keeps its game; starting anew ends it.',
    ),
    reload,
    close,
  );
  if (choice === reload) await vscode.commands.executeCommand('workbench.action.reloadWindow');
  return choice === close;
}
