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

/**
 * No API tells of a maximized group. But it has grown, and not at another's cost: a hidden group keeps
 * the size that it had last, which is larger if a neighbour was hidden before it.
 */
function hasMaximized(before: Layout, now: Layout): boolean {
  const [was, is] = [sizesIn(before), sizesIn(now)];
  const changes = is.map((size, at) => Math.sign(Math.trunc(size - (was[at] ?? 0))));
  const areOthersKept = changes.includes(0) && !changes.includes(-1);
  return was.length === is.length && changes.includes(1) && areOthersKept;
}

/** Gives a game the whole editor area, and puts the layout back. It outlives a reload, as the editor's does. */
export class Enlargement implements vscode.Disposable {
  private turn = Promise.resolve();
  private readonly events = tabGroups.onDidChangeTabs(() => {
    const { activeTab } = tabGroups.activeTabGroup;
    if (!activeTab || !isArcade(activeTab)) void this.restore();
  });

  constructor(private readonly workspace: vscode.Memento) {}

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
      void this.workspace.update(BEFORE_KEY, await currentLayout());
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
    const before = this.workspace.get<Layout>(BEFORE_KEY);
    if (!before || hasMaximized(before, await currentLayout())) return before;
    if (this.workspace.get(BEFORE_KEY) === before)
      void this.workspace.update(BEFORE_KEY, undefined);
    return undefined;
  }

  private inTurn(step: () => Promise<void>): Promise<void> {
    return (this.turn = this.turn.then(step, step));
  }
}
