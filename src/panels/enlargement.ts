import * as vscode from 'vscode';
import type { Room } from '../common/messages';
import type { PageHandle } from './page';
import { focusGroup, isArcade, tabOf } from './tabs';

const BEFORE_KEY = 'panels.beforeEnlarge';

interface Layout {
  readonly size?: number;
  readonly groups?: readonly Layout[];
}

const { tabGroups } = vscode.window;
const { executeCommand } = vscode.commands;
const currentLayout = (): Thenable<Layout> => executeCommand('vscode.getEditorLayout');
const sizesIn = ({ size = 0, groups }: Layout): number[] => groups?.flatMap(sizesIn) ?? [size];

/** No API tells of a maximized group. But it alone has grown, since hidden groups keep their sizes. */
function hasMaximized(before: Layout, now: Layout): boolean {
  const [was, is] = [sizesIn(before), sizesIn(now)];
  const changes = is.map((size, at) => size - (was[at] ?? 0)).filter((change) => change !== 0);
  return was.length === is.length && changes.length === 1 && Math.max(...changes) > 0;
}

/** Gives a game the whole editor area, and puts the layout back. It outlives a reload, as the editor's does. */
export class Enlargement implements vscode.Disposable {
  private turn = Promise.resolve();
  private readonly events = tabGroups.onDidChangeTabs(() => {
    const { activeTab } = tabGroups.activeTabGroup;
    if (!activeTab || !isArcade(activeTab)) void this.restore();
  });

  /** Kept here too, since the stored state may be set back for a moment while a write is under way. */
  private before: Layout | undefined;

  constructor(private readonly workspace: vscode.Memento) {
    this.before = workspace.get<Layout>(BEFORE_KEY);
  }

  serve(page: PageHandle): void {
    const { link, kind } = page;
    const tell = async (): Promise<void> => link.send({ type: 'room', room: await this.room() });
    link.on('ready', () => void tell());
    link.on('enlarge', ({ isOn }) => {
      void (isOn ? this.enlarge(kind.viewType) : this.restore()).then(tell);
    });
    page.subscriptions.push(page.onDidChangePresence(tell), tabGroups.onDidChangeTabGroups(tell));
  }

  /** The layout that the player has made. */
  async ownLayout(): Promise<Layout> {
    await this.turn;
    return (await this.layoutBefore()) ?? currentLayout();
  }

  restore(): Promise<void> {
    return this.inTurn(async () => {
      const before = await this.layoutBefore();
      if (!before) return;
      // The first ends the maximizing. The editor's toggle would also take the keyboard from a terminal.
      await Promise.all([
        executeCommand('workbench.action.evenEditorWidths'),
        executeCommand('vscode.setEditorLayout', before),
      ]);
    });
  }

  dispose(): void {
    this.events.dispose();
  }

  private enlarge(viewType: string): Promise<void> {
    return this.inTurn(async () => {
      const group = tabOf(viewType)?.group;
      if (!group || (await this.layoutBefore())) return;
      if (!group.isActive) await focusGroup(group.viewColumn);
      this.remember(await currentLayout());
      await executeCommand('workbench.action.toggleMaximizeEditorGroup');
    });
  }

  private async room(): Promise<Room> {
    await this.turn;
    if (await this.layoutBefore()) return 'enlarged';
    return tabGroups.all.length > 1 ? 'shared' : 'whole';
  }

  /** Undefined unless a game is enlarged. The player may have put the layout back by other ways. */
  private async layoutBefore(): Promise<Layout | undefined> {
    const { before } = this;
    if (!before || hasMaximized(before, await currentLayout())) return before;
    if (this.before === before) this.remember(undefined);
    return undefined;
  }

  private remember(before: Layout | undefined): void {
    this.before = before;
    void this.workspace.update(BEFORE_KEY, before);
  }

  private inTurn(step: () => Promise<void>): Promise<void> {
    return (this.turn = this.turn.then(step, step));
  }
}
