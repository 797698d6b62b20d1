import * as v from 'valibot';
import * as vscode from 'vscode';
import type { Enlargement } from './enlargement';
import { hasCode, isArcade, positionOf, tabOf } from './tabs';

const PLACE_KEY = 'panels.place';
const STACKED = 1;

const PlaceSchema = v.object({
  column: v.custom<vscode.ViewColumn>(Number.isInteger),
  /** The editor's layout, if the game had a group to itself. */
  layout: v.optional(v.looseObject({ orientation: v.number(), groups: v.array(v.unknown()) })),
});

const { tabGroups } = vscode.window;
const { executeCommand } = vscode.commands;
const exists = (column: vscode.ViewColumn): boolean =>
  tabGroups.all.some(({ viewColumn }) => viewColumn === column);

export class Placement implements vscode.Disposable {
  private making: Promise<vscode.ViewColumn> | undefined;
  /** The editor squeezes other groups for a new one, and does not give their sizes back. */
  private squeezed: { readonly groups: number; readonly layout: unknown } | undefined;
  private readonly events = tabGroups.onDidChangeTabGroups(({ closed }) => {
    const { squeezed } = this;
    if (closed.length === 0 || !squeezed) return;
    this.squeezed = undefined;
    if (tabGroups.all.length === squeezed.groups && tabGroups.all.every(hasCode))
      void executeCommand('vscode.setEditorLayout', squeezed.layout);
  });

  constructor(
    private readonly workspace: vscode.Memento,
    readonly enlargement: Enlargement,
  ) {}

  /** In an empty group that has the keyboard, with Arcade's other tab, where the player last put one, or else beside the code. */
  columnBesideCode(): Promise<vscode.ViewColumn> {
    return (this.making ??= this.makeRoom().finally(() => (this.making = undefined)));
  }

  /** A game that only came to share its group, as a file opened over it, was not put there. */
  async remember(viewType: string, openedIn: string | undefined): Promise<void> {
    const layout = await this.enlargement.ownLayout();
    const group = tabOf(viewType)?.group;
    if (!group || !tabGroups.all.some(hasCode)) return;
    const column = group.viewColumn;
    if (!hasCode(group)) void this.workspace.update(PLACE_KEY, { column, layout });
    else if (openedIn !== undefined && positionOf(viewType) !== openedIn)
      void this.workspace.update(PLACE_KEY, { column });
  }

  /** The editor leaves the keyboard nowhere when a webview that has it closes. */
  async close(panel: vscode.WebviewPanel, hasKeyboard: boolean): Promise<void> {
    const tab = tabOf(panel.viewType);
    // Unlike disposing of a panel, this tells when the tab, and a group that it leaves empty, are gone.
    if (tab) await Promise.allSettled([tabGroups.close(tab, !hasKeyboard)]);
    panel.dispose();
    if (hasKeyboard) await executeCommand('workbench.action.focusActiveEditorGroup');
  }

  dispose(): void {
    this.events.dispose();
  }

  private async makeRoom(): Promise<vscode.ViewColumn> {
    if (tabGroups.activeTabGroup.tabs.length === 0) return vscode.ViewColumn.Active;
    const groups = tabGroups.all;
    const withGames = groups.find(({ tabs }) => tabs.some(isArcade));
    if (withGames && !hasCode(withGames)) return withGames.viewColumn;
    if (!hasCode(tabGroups.activeTabGroup)) return vscode.ViewColumn.Active;
    if (groups.length > 1)
      this.squeezed = { groups: groups.length, layout: await this.enlargement.ownLayout() };
    const place = v.safeParse(PlaceSchema, this.workspace.get(PLACE_KEY));
    if (!place.success) return vscode.ViewColumn.Beside;
    const { column, layout } = place.output;
    if (!layout || groups.length > 1) {
      const isThere = layout ? column - groups.length === 1 : exists(column);
      return isThere ? column : vscode.ViewColumn.Beside;
    }
    if (layout.groups.length !== 2 || JSON.stringify(layout.groups).includes('groups'))
      return vscode.ViewColumn.Beside;
    // A layout adds its new groups at the end.
    if (column === vscode.ViewColumn.One)
      await executeCommand(
        `workbench.action.newGroup${layout.orientation === STACKED ? 'Above' : 'Left'}`,
      );
    await executeCommand('vscode.setEditorLayout', layout);
    return column;
  }
}
