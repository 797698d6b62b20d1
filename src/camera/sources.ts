import { t } from '@vscode/l10n';
import * as v from 'valibot';
import * as vscode from 'vscode';
import type { Facts, RelayedSource } from '../common/camera';
import type { Settings } from '../common/settings';
import type { Plan, Sources } from './broker';
import type { CameraPage, PageHost } from './page/cameraPage';
import { IntegratedTab } from './page/integratedBrowser';
import { planSources } from './plan';
import type { OpenFeed } from './relay';

const PORT_KEY = 'cameraPagePort';
const PortSchema = v.fallback(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(65535)), 0);
/** The first version whose integrated browser may use the camera. */
const INTEGRATED_CAMERA_SINCE = '1.127';

export class HostSources implements Sources {
  private page: CameraPage | undefined;
  private mayUseIntegratedBrowser =
    vscode.env.uiKind === vscode.UIKind.Desktop &&
    vscode.env.remoteName === undefined &&
    vscode.version.localeCompare(INTEGRATED_CAMERA_SINCE, 'en', { numeric: true }) >= 0;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly settings: () => Settings,
    private readonly camera: { holder(): vscode.WebviewPanel | undefined; onPageLost(): void },
  ) {}

  get facts(): Facts {
    const { version } = v.parse(
      v.object({ version: v.string() }),
      this.context.extension.packageJSON,
    );
    return {
      Arcade: version,
      Editor: `${vscode.env.appName} ${vscode.version}`,
      Host: `${process.platform} ${process.arch}, ${this.isRemote ? 'remote' : 'local'}`,
    };
  }

  plan(asked?: 'browser'): Plan {
    const { 'camera.source': setting, 'camera.device': device } = this.settings();
    const wantsPage = asked === 'browser' || this.page?.isWorking === true;
    return { ...planSources({ setting, wantsPage, isRemote: this.isRemote }), device };
  }

  async load(source: RelayedSource, device: string): Promise<OpenFeed> {
    const path = this.settings()['camera.ffmpegPath'];
    if (source === 'ffmpeg') {
      const { FfmpegFeed } = await import('./ffmpeg/ffmpegFeed');
      return (listener) => new FfmpegFeed({ path, device, platform: process.platform }, listener);
    }
    const { CameraPage } = await import('./page/cameraPage');
    return (listener) => {
      if (!this.page?.isOpen) this.page = new CameraPage(this.pageHost());
      return this.page.feed(device, listener);
    };
  }

  async closePage(): Promise<void> {
    await this.page?.close();
  }

  closeUnwantedPage(): void {
    if (this.settings()['camera.source'] !== 'browser') void this.closePage();
  }

  private get isRemote(): boolean {
    return (
      vscode.env.remoteName !== undefined &&
      this.context.extension.extensionKind === vscode.ExtensionKind.Workspace
    );
  }

  private pageHost(): PageHost {
    const { globalState, extensionUri } = this.context;
    const note = this.isRemote
      ? t('Camera frames pass through the remote host that runs this editor. None is stored.')
      : undefined;
    const preferredPort = v.parse(PortSchema, globalState.get(PORT_KEY));
    let integrated: IntegratedTab | undefined;
    return {
      note,
      isRemote: this.isRemote,
      preferredPort,
      files: async () => {
        const { readPageFiles } = await import('./page/files');
        const folder = vscode.Uri.joinPath(extensionUri, 'dist', 'pages').fsPath;
        const translations = vscode.l10n.bundle ?? {};
        return readPageFiles(folder, { language: vscode.env.language, translations, note });
      },
      rememberPort: (port) => {
        if (port !== preferredPort) void globalState.update(PORT_KEY, port);
      },
      show: async (url) => {
        if (this.mayUseIntegratedBrowser) {
          integrated = await IntegratedTab.open(url, this.camera.holder()).catch(() => undefined);
        }
        return integrated !== undefined || this.showInOwnBrowser(url);
      },
      onFirstFrame: () => void integrated?.stepBack(this.camera.holder()),
      onLost: () => this.camera.onPageLost(),
      onRefusal: () => {
        if (integrated) this.mayUseIntegratedBrowser = false;
        return integrated !== undefined;
      },
    };
  }

  private async showInOwnBrowser(url: string): Promise<boolean> {
    if (this.isRemote || vscode.env.remoteName === undefined) {
      return vscode.env.openExternal(await reachable(url));
    }
    // In a remote window the editor would tunnel this local port to the remote machine.
    const { openInSystemBrowser } = await import('./page/systemBrowser');
    await openInSystemBrowser(url);
    return true;
  }
}

/**
 * `openExternal` finds the way to a port by itself, but code-server's drops the path, and the token
 * with it. So in a browser the port is resolved first, and the path added to that.
 */
async function reachable(url: string): Promise<vscode.Uri> {
  if (vscode.env.uiKind === vscode.UIKind.Desktop) return vscode.Uri.parse(url);
  const { origin, pathname } = new URL(url);
  const root = await vscode.env.asExternalUri(vscode.Uri.parse(origin));
  return root.with({ path: root.path.replace(/\/$/, '') + pathname });
}
