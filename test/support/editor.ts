import { existsSync, readdirSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { after, afterEach, before } from 'mocha';
import type { BrowserContext, Page } from 'playwright-core';
import manifest from '../../package.json';
import { type CodeServer, startCodeServer } from '../../scripts/editor/codeServer';
import { findCodeServer } from '../../scripts/editor/programs';
import { type BrowserOptions, launchBrowser } from './browser';
import { VirtualCamera } from './camera';
import { collectErrors, mayBeArcades } from './errors';
import { watchFrames } from './frames';
import { isRunning } from './isRunning';
import { type Files, TestProfile } from './profile';
import { until } from './until';
import { Workbench } from './workbench';

export const THEMES = {
  dark: { name: 'Dark Modern', className: 'vs-dark' },
  light: { name: 'Light Modern', className: 'vs' },
  highContrast: { name: 'Default High Contrast', className: 'hc-black' },
  highContrastLight: { name: 'Default High Contrast Light', className: 'hc-light' },
};
export type Theme = keyof typeof THEMES;

export interface EditorOptions extends BrowserOptions {
  /** The workspace's files by relative path. A function is called as the editor starts. */
  files?: Files | (() => Files);
  /** A `.code-workspace` file in their folder, to open rather than the folder. */
  workspaceFile?: string;
  /** Adds to the profile before the editor first starts. */
  prepare?: (profile: TestProfile) => void;
  withoutArcade?: boolean;
  /** The activity bar's icon that shows it has loaded, if no other Arcade is installed either. */
  lastIcon?: string;
  /** User settings by full name. */
  settings?: Record<string, unknown>;
  theme?: Theme;
  /** Refuses the camera to panels, as desktop VS Code does. */
  desktop?: boolean;
  /** Opens the workspace in Restricted Mode. */
  untrusted?: boolean;
  /** Leaves `getUserMedia` to Chromium, whose `args` can play a video as the camera. */
  browserCamera?: boolean;
}

async function refuseCameraToPanels(page: Page): Promise<void> {
  // A Playwright route would hold up every request of the page, and not this one alone.
  const session = await page.context().newCDPSession(page);
  session.on('Fetch.requestPaused', ({ requestId, responseStatusCode, responseHeaders = [] }) => {
    const policy = { name: 'Permissions-Policy', value: 'camera=()' };
    const response = {
      responseCode: responseStatusCode,
      responseHeaders: [...responseHeaders, policy],
    };
    // The window may close meanwhile.
    session.send('Fetch.continueResponse', { requestId, ...response }).catch(() => undefined);
  });
  await session.send('Fetch.enable', {
    patterns: ['folder', 'workspace'].map((kind) => ({
      urlPattern: `*/\\?${kind}=*`,
      resourceType: 'Document',
      requestStage: 'Response',
    })),
  });
}

/** Real VS Code with Arcade installed in a clean profile. It is its own first window. */
export class Editor extends Workbench {
  readonly camera = new VirtualCamera();
  profile!: TestProfile;
  context!: BrowserContext;
  private server!: CodeServer;
  private readonly consoleErrors: string[] = [];

  constructor(private readonly options: EditorOptions = {}) {
    super();
    this.lastIcon = options.lastIcon ?? this.lastIcon;
  }

  async start(): Promise<this> {
    const { files, settings, theme = 'dark' } = this.options;
    this.profile = new TestProfile(typeof files === 'function' ? files() : files);
    this.profile.writeSettings({ 'workbench.colorTheme': THEMES[theme].name, ...settings });
    this.profile.addSettingsHelper();
    this.options.prepare?.(this.profile);
    if (!this.options.withoutArcade) await this.profile.addArcade(findCodeServer());
    await this.launch(0);
    return this;
  }

  private async launch(port: number): Promise<void> {
    const serving = { port, workspaceTrust: this.options.untrusted };
    const browsing = {
      viewport: { width: 1100, height: 720 },
      permissions: ['camera', 'clipboard-read', 'clipboard-write'],
      ...this.options,
    };
    await Promise.all([
      startCodeServer(findCodeServer(), this.profile, serving).then((server) => {
        this.server = server;
      }),
      launchBrowser(browsing, this.profile.browser).then((context) => {
        this.context = context;
      }),
    ]);
    collectErrors(this.context, this.consoleErrors);
    if (!this.options.browserCamera) {
      await this.camera.plugInto(this.context);
      await watchFrames(this.context);
    }
    const opened = join(this.profile.workspace, this.options.workspaceFile ?? '');
    await this.load(this, this.context.pages()[0]!, opened);
  }

  private async load(window: Workbench, page: Page, path: string): Promise<void> {
    window.page = page;
    if (this.options.desktop) await refuseCameraToPanels(page);
    await page.goto(this.server.addressOf(path));
    await window.waitUntilLoaded();
  }

  /** Opens another folder in this window. */
  async openFolder(folder: string): Promise<void> {
    await this.page.goto(this.server.addressOf(folder));
    await this.waitUntilLoaded();
  }

  /** Another window on the same profile, with an extension host of its own. */
  async openWindow(folder = this.profile.workspace): Promise<Workbench> {
    const window = new Workbench();
    await this.load(window, await this.context.newPage(), folder);
    return window;
  }

  /** Waits for the tab in which the camera page has opened. */
  cameraPage(): Promise<Page> {
    return until(() => this.context.pages().findLast((page) => page.url().includes('/proxy/')));
  }

  /** The extension's server behind the camera page that is open now. */
  async cameraServer() {
    const port = Number(/\/proxy\/(\d+)/.exec((await this.cameraPage()).url())![1]);
    const isListening = () =>
      new Promise<boolean>((resolve) => {
        const socket = connect(port, '127.0.0.1', () => resolve(Boolean(socket.destroy())));
        socket.on('error', () => resolve(false));
      });
    return { port, isListening };
  }

  /** Changes user settings while the editor runs. Wait for the effect that the test expects. */
  async configure(settings: Record<string, unknown>): Promise<void> {
    this.profile.writeSettings(settings);
    await until(() => this.profile.isSettled);
  }

  async setTheme(theme: Theme): Promise<void> {
    const { name, className } = THEMES[theme];
    await this.configure({ 'workbench.colorTheme': name });
    await this.page.locator(`.monaco-workbench.${className}`).waitFor();
    // Webviews hear of it a little later.
    for (const frame of this.page.frames()) {
      const stale = frame.locator(
        `body[data-vscode-theme-id]:not([data-vscode-theme-id="${name}"])`,
      );
      await stale.waitFor({ state: 'detached' });
    }
  }

  /** The errors so far in every console and in the extension hosts' logs. */
  errors(): string[] {
    const hostErrors = this.profile.hostLog().filter((entry) => entry.includes('[error]'));
    return [...this.consoleErrors, ...hostErrors.filter(mayBeArcades)];
  }

  hostStarts(): string[] {
    return this.profile.hostLog().filter((entry) => / pid \d+ started/.test(entry));
  }

  hostQuits(): string[] {
    return this.profile.hostLog().filter((entry) => entry.includes('host terminating'));
  }

  /** A folder of Arcade's global storage. */
  storage(name: string): string {
    const id = `${manifest.publisher}.${manifest.name}`;
    return join(this.profile.userData, 'User/globalStorage', id, name);
  }

  /** The folder of this profile's shelf, once a run has been saved. */
  async shelf(): Promise<string> {
    const all = this.storage('shelf');
    return join(all, await until(() => existsSync(all) && readdirSync(all)[0]));
  }

  /** Runs a command that asks for a file, and names one of the workspace. */
  async runOnFile(command: string, name: string): Promise<void> {
    await this.run(command);
    const dialog = this.page.locator('.quick-input-widget');
    await dialog.locator('.monaco-list-row', { hasText: '..' }).first().waitFor();
    await dialog.locator('.quick-input-box input').fill(join(this.profile.workspace, name));
    await this.page.keyboard.press('Enter');
  }

  latestHostPid(): number {
    return Number(/pid (\d+)/.exec(this.hostStarts().sort().at(-1)!)![1]);
  }

  /** Kills the extension host that this editor started last. The editor starts another. */
  killExtensionHost(): void {
    process.kill(this.latestHostPid(), 'SIGKILL');
  }

  /** Kills it, and waits until the next one has started. */
  async restartExtensionHost(): Promise<void> {
    const starts = () => this.hostStarts().length;
    const before = starts();
    this.killExtensionHost();
    await until(starts, (count) => count > before);
  }

  /** Ends the browser and the server, and starts both again on the same profile. */
  async restart(meanwhile?: () => Promise<void>): Promise<void> {
    const pid = this.latestHostPid();
    const [starts, quits] = [this.hostStarts().length, this.hostQuits().length];
    await this.leave();
    // A page that unloads may fail to tell its host, which then stays on beside the next one.
    const wasNotTold = () => this.hostStarts().length > starts && this.hostQuits().length === quits;
    // An editor that quits lets its extensions finish their writes, which a busy disk can delay.
    await until(() => !isRunning(pid) || wasNotTold());
    if (isRunning(pid)) console.log('      The closing window did not tell its extension host.');
    await this.shutDown();
    await meanwhile?.();
    // The browser keeps the editor's state by origin, so the port has to be the same.
    await this.launch(Number(this.server.url.port));
  }

  private async shutDown(): Promise<void> {
    await Promise.all([this.context?.close(), this.server?.stop()]);
  }

  async stop(): Promise<void> {
    await this.shutDown();
    this.profile?.remove();
  }
}

/** Call in a `describe`: one editor for all its tests, and a screenshot of each that fails. */
export function useEditor(options?: EditorOptions): Editor {
  const editor = new Editor(options);
  before('start the editor', async () => {
    await editor.start();
  });
  afterEach(async function () {
    if (!this.currentTest?.isFailed()) return;
    console.log(`      Screenshot: ${await editor.screenshot(this.currentTest.title)}`);
  });
  after('stop the editor', async () => {
    await editor.stop();
  });
  return editor;
}
