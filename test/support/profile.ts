import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { parse } from 'jsonc-parser';
import manifest from '../../package.json';
import { installExtension } from '../../scripts/editor/codeServer';
import { ROOT, VSIX } from '../../scripts/editor/paths';
import type { Command } from '../../scripts/editor/processes';
import { installSideExtension } from './sideExtension';

export type Files = Record<string, string | Uint8Array>;

/** Nothing that takes the focus, the screen or the processor from the games. */
const QUIET = {
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'workbench.reduceMotion': 'off',
  // A panel that is still opening or closing would take the palette away from under a test.
  'workbench.quickOpen.closeOnFocusLost': false,
  'chat.disableAIFeatures': true,
  'git.enabled': false,
  // A tool on this machine may write to the usual one.
  'arcade.signalFile': '',
  // Built-in extensions heed this, and not the server's --disable-telemetry.
  'telemetry.telemetryLevel': 'off',
  'remote.autoForwardPorts': false,
  'security.workspace.trust.startupPrompt': 'never',
};

function write(file: string, content: string | Uint8Array): void {
  fs.mkdirSync(dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
}

/** Forgiving, since the editor may be in the middle of writing the file. */
function readJson(file: string) {
  return (fs.existsSync(file) && parse(fs.readFileSync(file, 'utf8'))) || {};
}

function merge(file: string, settings: Record<string, unknown>): void {
  write(file, JSON.stringify({ ...readJson(file), ...settings }));
}

const modified = (file: string) => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const isLocal = (setting: string) =>
  manifest.contributes.configuration.properties[setting]?.scope === 'application';

let installed: Promise<string> | undefined;

/** Installs the package with the editor's own installer, and returns the folder of extensions. */
async function install(codeServer: Command): Promise<string> {
  const profile = new TestProfile();
  process.once('exit', () => profile.remove());
  await installExtension(codeServer, profile, VSIX);
  return profile.extensions;
}

/** A clean profile and workspace in a temporary folder. */
export class TestProfile {
  private readonly root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'arcade-')));
  readonly userData = join(this.root, 'user');
  readonly extensions = join(this.root, 'extensions');
  readonly home = join(this.root, 'home');
  readonly browser = join(this.root, 'browser');
  readonly workspace = join(this.root, 'workspace');
  private readonly localSettings = join(this.userData, 'User/settings.json');
  /** The remote machine's. They are the only user settings that code-server watches. */
  private readonly remoteSettings = join(this.userData, 'Machine/settings.json');

  private inbox: string | undefined;
  private letters = 0;

  constructor(files: Files = {}) {
    for (const folder of [this.workspace, this.extensions, this.home]) fs.mkdirSync(folder);
    for (const [name, content] of Object.entries(files)) write(join(this.workspace, name), content);
    write(this.localSettings, JSON.stringify(QUIET));
  }

  /** Installs the package, or links the built folder where that is the newer of the two. */
  async addArcade(codeServer: Command): Promise<void> {
    const built = modified(join(ROOT, manifest.main));
    if (!built) throw new Error('The extension is not built. Run: npm run package');
    if (built > modified(VSIX)) return fs.symlinkSync(ROOT, join(this.extensions, manifest.name));

    // Installing takes seconds, so each test process does it once, and copies the result.
    installed ??= install(codeServer);
    const folder = `${manifest.publisher}.${manifest.name}-${manifest.version}`;
    fs.cpSync(join(await installed, folder), join(this.extensions, folder), { recursive: true });
  }

  /** Where the installed copy of one of the package's files is, for a test that damages it. */
  installedFile(path: string): string {
    const folder = fs.readdirSync(this.extensions).find((name) => name.includes(manifest.name))!;
    if (folder === manifest.name) throw new Error('This test needs: npm run package');
    return join(this.extensions, folder, path);
  }

  /** From now on the editor is taken to be running, and its own settings change through it. */
  addSettingsHelper(): void {
    const folder = installSideExtension(this.extensions, join(__dirname, 'settingsHelper.ts'), {
      name: 'settings',
      activationEvents: ['onStartupFinished'],
      capabilities: { untrustedWorkspaces: { supported: true }, virtualWorkspaces: true },
    });
    fs.mkdirSync((this.inbox = join(folder, 'inbox')));
  }

  /** Undefined removes a setting of the remote machine. */
  writeSettings(settings: Record<string, unknown>): void {
    const part = (local: boolean) =>
      Object.fromEntries(Object.entries(settings).filter(([name]) => isLocal(name) === local));
    this.writeRemoteSettings(part(false));
    if (!this.inbox) return merge(this.localSettings, part(true));
    const draft = join(this.root, 'draft.json');
    write(draft, JSON.stringify(part(true)));
    fs.renameSync(draft, join(this.inbox, `${this.letters++}`.padStart(6, '0')));
  }

  writeRemoteSettings(settings: Record<string, unknown>): void {
    merge(this.remoteSettings, settings);
  }

  /** The editor has taken every change of its own settings. */
  get isSettled(): boolean {
    return fs.readdirSync(this.inbox!).length === 0;
  }

  readSetting(name: string): unknown {
    return readJson(this.remoteSettings)[name] ?? readJson(this.localSettings)[name];
  }

  /** The entries in the logs of every extension host so far. */
  hostLog(): string[] {
    const logs = join(this.userData, 'logs');
    return fs
      .readdirSync(logs, { recursive: true, encoding: 'utf8' })
      .filter((file) => /remoteexthost\.log$|arcade.*\.log$/i.test(file))
      .flatMap((file) => fs.readFileSync(join(logs, file), 'utf8').split(/\n(?=\d{4}-)/));
  }

  remove(): void {
    fs.rmSync(this.root, { recursive: true, force: true, maxRetries: 10 });
  }
}
