import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { EndedWait } from '../common/waits';
import type { PageHandle } from '../panels/page';
import type { Preferences } from '../panels/preferences';
import { watchCommands } from './commands';
import { watchDebugger } from './debugger';
import { watchNotebooks } from './notebooks';
import { SignalFile, signalUri } from './signalFile';
import { hookLine } from './signalLine';
import { TaskWatcher } from './tasks';
import { type WaitListener, Waits } from './waits';
import { inform, warn } from '../notices';

const EXPLAINED_KEY = 'waits.explainedIntegration';
/** A card lists fewer than this, and only they can be gone back to. */
const ENDINGS_KEPT = 16;

/** Tells the open games of the waits. With none open, it holds no timer and no watcher. */
export class WaitService implements WaitListener, vscode.Disposable {
  private readonly waits = new Waits(() =>
    vscode.commands.executeCommand('vscode.getEditorLayout'),
  );
  private readonly tasks = new TaskWatcher(this.waits);
  private readonly pages = new Set<PageHandle>();
  private readonly explained = new Set<string>();
  private readonly events: vscode.Disposable;
  private endings: { id: number; goBack: () => unknown }[] = [];
  private signalFile: SignalFile | undefined;

  constructor(
    private readonly state: vscode.Memento,
    private readonly preferences: Preferences,
    /** Undefined in a browser, where no tool can write a signal file. */
    private readonly home: string | undefined,
  ) {
    this.events = vscode.Disposable.from(
      this.tasks,
      ...watchCommands(this.waits, this.tasks.runsTasks),
      ...watchNotebooks(this.waits),
      ...watchDebugger(this.waits),
      preferences.onDidChange(() => this.update()),
      vscode.commands.registerCommand('arcade.copySignalLine', () => this.copyHookLine()),
    );
  }

  serve(page: PageHandle): void {
    this.pages.add(page);
    page.subscriptions.push({
      dispose: () => {
        this.pages.delete(page);
        this.update();
      },
    });
    page.link.on('ready', () => this.tellRunning(page));
    this.update();
    this.explainIntegration();
  }

  async goBack(id: number | undefined): Promise<void> {
    await this.endings.find((ending) => ending.id === id)?.goBack();
  }

  onRunning(): void {
    // A game that stayed hidden while the debugger stood still is not told of it afterwards.
    const wentOn = !(vscode.debug.activeStackItem instanceof vscode.DebugStackFrame);
    for (const page of this.pages) {
      this.tellRunning(page);
      if (wentOn) page.withdraw('waitEnded');
    }
  }

  onEnd(wait: EndedWait, goBack: () => unknown): void {
    this.endings = [...this.endings, { id: wait.id, goBack }].slice(-ENDINGS_KEPT);
    for (const page of this.pages) {
      page.link.send({ type: 'waitEnded', wait });
      // The debugger may cover the game with a file, so the page that comes after hears it too.
      if (wait.result === 'stopped') page.hold({ type: 'waitEnded', wait });
    }
  }

  dispose(): void {
    this.events.dispose();
    this.pages.clear();
    this.update();
  }

  private get isOn(): boolean {
    return this.pages.size > 0 && this.preferences.settings().pauseForWork;
  }

  private tellRunning(page: PageHandle): void {
    page.deliver({ type: 'waits', running: this.isOn ? this.waits.running() : [] });
  }

  private update(): void {
    const setting = this.isOn ? this.preferences.settings().signalFile : '';
    this.waits.listen(this.isOn ? this : undefined);
    this.onRunning();
    if (setting === (this.signalFile?.setting ?? '')) return;
    this.signalFile?.dispose();
    this.signalFile =
      setting && this.home
        ? new SignalFile(setting, this.home, this.waits, (fault) => this.explain(fault))
        : undefined;
  }

  private explain(fault: string): void {
    if (!this.explained.has(fault)) warn(fault);
    this.explained.add(fault);
  }

  private explainIntegration(): void {
    const terminal = vscode.window.activeTerminal;
    const isDeaf =
      terminal?.state.isInteractedWith &&
      !terminal.shellIntegration &&
      !this.tasks.runsTasks(terminal);
    if (!this.isOn || !isDeaf || this.state.get(EXPLAINED_KEY)) return;
    void this.state.update(EXPLAINED_KEY, true);
    inform(
      t(
        'This terminal has no shell integration, so Arcade cannot see its commands end. Turn on terminal.integrated.shellIntegration.enabled, or run the command as a task.',
      ),
    );
  }

  private async copyHookLine(): Promise<void> {
    if (!this.home) {
      inform(t('A signal file needs desktop VS Code, a remote window or code-server.'));
      return;
    }
    const file = signalUri(this.preferences.settings().signalFile, this.home);
    if (!file) {
      warn(t('Set arcade.signalFile to a whole path first, or to one that starts with ~/.'));
      return;
    }
    await vscode.env.clipboard.writeText(hookLine(file.path));
    inform(t('Copied. Paste the line into the hook that your tool runs when it is done.'));
  }
}
