import * as v from 'valibot';
import * as vscode from 'vscode';
import { type GameId, GAMES, hasVariation } from '../common/catalog';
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

/** The settings, and the choices that are remembered without being settings. */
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

  /** The variation that was last chosen. */
  variation(game: GameId): string {
    const stored = this.state.get(`variation.${game}`);
    const known = typeof stored === 'string' && hasVariation(game, stored);
    return known ? stored : GAMES[game].variations[0];
  }

  async rememberVariation(game: GameId, variation: string): Promise<void> {
    await this.state.update(`variation.${game}`, variation);
  }

  dispose(): void {
    this.watcher.dispose();
    this.changed.dispose();
  }
}
