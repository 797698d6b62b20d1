import * as v from 'valibot';
import * as vscode from 'vscode';
import { findMode, type GameId } from '../common/catalog';
import type { Choices, Mode } from '../common/modes';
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
const CHOICES = 'choices';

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

  choices(game: GameId): Choices {
    return this.state.get(`${CHOICES}.${game}`, {});
  }

  rememberMode(game: GameId, mode: string, choices: Choices): void {
    void this.state.update(`${CHOSEN_MODE}.${game}`, mode);
    void this.state.update(`${CHOICES}.${game}`, choices);
  }

  dispose(): void {
    this.watcher.dispose();
    this.changed.dispose();
  }
}
