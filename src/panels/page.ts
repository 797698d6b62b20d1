import * as vscode from 'vscode';
import { Link } from '../common/link';
import { type ToHost, ToHostSchema, type ToPage } from '../common/messages';
import { pageHtml, type PageKind, type Site } from './html';
import { positionOf } from './tabs';

export function panelOptions(extension: vscode.Uri): vscode.WebviewOptions {
  return { enableScripts: true, localResourceRoots: [vscode.Uri.joinPath(extension, 'dist')] };
}

/** A panel and the link to its page. The page is gone while the panel is hidden. */
export class PageHandle {
  readonly link: Link<ToPage, ToHost>;
  readonly subscriptions: { dispose(): unknown }[] = [];
  isClosed = false;
  openedIn: string | undefined;
  private listening = false;
  private held: ToPage[] = [];

  constructor(
    readonly panel: vscode.WebviewPanel,
    readonly kind: PageKind,
    readonly greeting: () => ToPage[],
  ) {
    const { webview } = panel;
    this.link = new Link(ToHostSchema, (message: ToPage) => {
      if (this.listening) void webview.postMessage(message);
    });
    const receive = (data: unknown): void => {
      if (!this.link.receive(data) || (data as ToHost).type !== 'ready') return;
      this.listening = true;
      this.openedIn ??= positionOf(kind.viewType);
      for (const message of [...greeting(), ...this.held.splice(0)]) this.link.send(message);
      if (panel.active) this.link.send({ type: 'takeFocus' });
    };
    this.subscriptions.push(
      webview.onDidReceiveMessage(receive),
      panel.onDidChangeViewState(() => {
        if (!panel.visible) this.listening = false;
      }),
      panel.onDidDispose(() => {
        this.isClosed = true;
        this.listening = false;
        for (const subscription of this.subscriptions) subscription.dispose();
      }),
    );
  }

  async load(site: Site, opening = Promise.resolve<ToPage[]>([])): Promise<void> {
    const { webview } = this.panel;
    webview.options = panelOptions(site.extension);
    const html = await pageHtml(webview, site, this.kind, opening);
    if (!this.isClosed) webview.html = html;
  }

  /** Sends now, or else once there is a page. */
  deliver(message: ToPage): void {
    if (this.listening) this.link.send(message);
    else this.hold(message);
  }

  /** Keeps a message for the next page: of each type, the last one. */
  hold(message: ToPage): void {
    this.withdraw(message.type);
    this.held.push(message);
  }

  withdraw(type: ToPage['type']): void {
    this.held = this.held.filter((message) => message.type !== type);
  }

  reveal(): void {
    this.panel.reveal();
    this.link.send({ type: 'takeFocus' });
  }
}
