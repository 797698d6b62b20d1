import * as v from 'valibot';
import * as vscode from 'vscode';
import { findMode, type GameId } from '../common/catalog';
import type { Mode } from '../common/modes';
import {
  DEFAULT_REACH,
  type Reach,
  ReachSchema,
  type SettingChange,
  type Settings,
  SettingsSchema,
} from '../common/settings';

const SECTION = 'arcade';
const REACH = 'reach';
const CHOSEN_MODE = 'variation';

export class Preferences implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly watcher = vscode.workspace.onDidChangeConfiguration((event) => {
    if (event.affectsConfiguration(SECTION)) this.changed.fire();
  });

  constructor(private readonly state: vscode.Memento) {}

  settings(): Settings {
    const configuration = vscode.workspace.getConfiguration(SECTION);
    const names = Object.keys(SettingsSchema.entries);
    return v.parse(
      SettingsSchema,
      Object.fromEntries(names.map((name) => [name, configuration.get(name)])),
    );
  }

  async change({ name, value }: SettingChange): Promise<void> {
    const configuration = vscode.workspace.getConfiguration(SECTION);
    // A user setting would change nothing while the workspace overrides it.
    const inWorkspace = configuration.inspect(name)?.workspaceValue !== undefined;
    try {
      await configuration.update(name, value, !inWorkspace);
    } catch {
      // The editor has already said why its settings file cannot be written.
      this.changed.fire();
    }
  }

  reach(): Reach {
    return v.parse(v.fallback(ReachSchema, DEFAULT_REACH), this.state.get(REACH));
  }

  async saveReach(reach: Reach | undefined): Promise<void> {
    await this.state.update(REACH, reach);
    this.changed.fire();
  }

  chosenMode(game: GameId): Mode | undefined {
    return findMode(game, this.state.get(`${CHOSEN_MODE}.${game}`));
  }

  async rememberMode(game: GameId, mode: string): Promise<void> {
    await this.state.update(`${CHOSEN_MODE}.${game}`, mode);
  }

  dispose(): void {
    this.watcher.dispose();
    this.changed.dispose();
  }
}
