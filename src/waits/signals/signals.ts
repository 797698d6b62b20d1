import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { messageOf } from '../../common/text';
import { inform, warn } from '../../notices';
import type { Listening } from '../listening';
import { shortened } from '../names';
import type { Program } from '../terminal/program';
import { wayTo } from '../terminal/terminals';
import type { Wait } from '../waits';
import { signalUri } from './address';
import { copyHook } from './copyHook';
import { SignalFile } from './file';
import { liesIn, type Signal, signalIn } from './line';

/** The signal file's news. It is watched while a game is open, and until a new hook's first signal. */
export class Signals implements vscode.Disposable {
  private file: SignalFile | undefined;
  private isWanted = false;
  private awaitsFirst = false;
  /** A tool's signal takes the place of its last. */
  private readonly senders = new Map<string, Wait>();
  private readonly explained = new Set<string>();
  private readonly command = vscode.commands.registerCommand('arcade.copySignalLine', () =>
    this.copy(),
  );

  constructor(
    private readonly listening: Listening,
    private readonly setting: () => string,
    private readonly home: string | undefined,
  ) {}

  watch(isWanted: boolean): void {
    const { home } = this;
    this.isWanted = isWanted;
    const setting = isWanted || this.awaitsFirst ? this.setting() : '';
    if (setting === (this.file?.setting ?? '')) return;
    this.file?.dispose();
    this.file =
      setting && home
        ? new SignalFile(
            setting,
            home,
            (line) => this.hear(signalIn(line)),
            (error) => this.explain(faultOf(setting, error)),
          )
        : undefined;
  }

  dispose(): void {
    this.command.dispose();
    this.file?.dispose();
  }

  private explain(fault: string): void {
    if (!this.explained.has(fault)) warn(fault);
    this.explained.add(fault);
  }

  private async copy(): Promise<void> {
    const setting = this.setting();
    if (!this.home) {
      inform(t('A signal file needs desktop VS Code, a remote window or code-server.'));
      return;
    }
    const file = await signalUri(setting, this.home).catch((error: unknown) => {
      warn(faultOf(setting, error));
    });
    if (!file || !(await copyHook(file.path))) return;
    this.awaitsFirst = true;
    this.watch(this.isWanted);
  }

  private hear(signal: Signal): void {
    const { name, result, folder } = signal;
    if (this.awaitsFirst) {
      inform(t('The hook works: Arcade has heard “{0}”.', shortened(name)));
      this.awaitsFirst = false;
      this.watch(this.isWanted);
    }
    const [program, another] = this.programsBehind(signal);
    const folders = vscode.workspace.workspaceFolders ?? [];
    if (program && !another) program.endTurn({ result });
    else if (program || folder === '' || folders.some(({ uri }) => liesIn(folder, uri.path)))
      this.listening.waits.tell(this.senderOf(signal), { result });
  }

  /** The commands at work in this window's terminals that may be the tool which has signalled. */
  private programsBehind({ name, folder }: Signal): Program[] {
    const [word = ''] = name.toLowerCase().split(' ');
    if (folder === '' || word === '') return [];
    return [...this.listening.commands.running]
      .filter(([{ shellIntegration: shell }]) => shell?.cwd && liesIn(folder, shell.cwd.path))
      .map(([, program]) => program)
      .filter(
        ({ wait, isOrWasJustAtWork }) =>
          isOrWasJustAtWork && wait.name.toLowerCase().includes(word),
      );
  }

  private senderOf({ name, result }: Signal): Wait {
    const isPlain = result === 'signalled';
    const key = isPlain ? '' : name;
    const wait = this.senders.get(key) ?? { name, since: 0, beganEarlier: false };
    if (this.listening.waits.news().length === 0) this.senders.clear();
    this.senders.set(key, wait);
    const goBack = isPlain ? wayTo(vscode.window.activeTerminal) : undefined;
    return Object.assign(wait, { name, since: Date.now(), goBack });
  }
}

function faultOf(setting: string, error: unknown): string {
  return t(
    'Arcade cannot watch the signal file “{0}”. {1} Choose another in the setting arcade.signalFile.',
    setting,
    messageOf(error).replace(/\.?$/, '.'),
  );
}
