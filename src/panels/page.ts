import * as vscode from 'vscode';
import { Link } from '../common/link';
import { type ToHost, ToHostSchema, type ToPage } from '../common/messages';
import { pageHtml, type PageKind, pageOptions, type Site } from './html';
import { positionOf } from './tabs';

/** A panel and the link to its page. The page is gone while the panel is hidden. */
export class PageHandle {
  readonly link: Link<ToPage, ToHost>;
  readonly subscriptions: { dispose(): unknown }[] = [];
  isClosed = false;
  openedIn: string | undefined;
  /** Set once it is being put away. Resolves to whether it still has the keyboard. */
  leaving: Promise<boolean> | undefined;
  /** Since when it has had the keyboard. */
  focusedAt: number | undefined;
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChangePresence = this.changed.event;
  private hasRoom = true;
  private listening = false;
  private held: ToPage[] = [];

  constructor(
    readonly panel: vscode.WebviewPanel,
    readonly kind: PageKind,
    readonly greeting: () => ToPage[],
  ) {
    const { webview } = panel;
    this.link = new Link(ToHostSchema, (message: ToPage) => {
      if (this.listening) void this.post(message);
    });
    const receive = (data: unknown): void => {
      if (!this.link.receive(data) || (data as ToHost).type !== 'ready') return;
      this.listening = true;
      this.openedIn ??= positionOf(kind.viewType);
      for (const message of [...greeting(), ...this.held.splice(0)]) this.link.send(message);
      if (panel.active && !this.leaving) this.link.send({ type: 'takeFocus' });
    };
    this.link.on('presence', ({ isSeen, hasFocus }) => this.setPresence(isSeen, hasFocus));
    this.subscriptions.push(
      webview.onDidReceiveMessage(receive),
      panel.onDidChangeViewState(() => {
        if (!panel.visible) this.listening = false;
        // The page that comes next tells for itself.
        this.setPresence(this.hasRoom || !panel.visible, panel.visible && !!this.focusedAt);
      }),
      panel.onDidDispose(() => {
        this.isClosed = true;
        this.listening = false;
        this.setPresence(false, false);
        for (const subscription of this.subscriptions) subscription.dispose();
      }),
    );
  }

  /** A panel counts as visible also behind a maximized group, where its page has no room. */
  get isSeen(): boolean {
    return !this.isClosed && this.hasRoom && this.panel.visible;
  }

  /** False if there is no page, as under a maximized terminal. Nothing else tells of that. */
  async post(message: ToPage): Promise<boolean> {
    const isThere = await this.panel.webview.postMessage(message);
    if (!isThere && !this.isClosed && this.panel.visible) this.setPresence(false, false);
    return isThere;
  }

  async reachingFocus(hasFocus: boolean, patienceMs: number): Promise<void> {
    const isReached = (): boolean => (this.focusedAt !== undefined) === hasFocus;
    if (isReached()) return;
    await new Promise<void>((resolve) => {
      const finish = (): void => {
        clearTimeout(timer);
        watching.dispose();
        resolve();
      };
      const timer = setTimeout(finish, patienceMs);
      const watching = this.onDidChangePresence(() => isReached() && finish());
    });
  }

  async load(site: Site, opening = Promise.resolve<ToPage[]>([])): Promise<void> {
    const { webview } = this.panel;
    webview.options = pageOptions(site.extension);
    const html = await pageHtml(webview, site, this.kind, opening);
    if (!this.isClosed) webview.html = html;
  }

  /** Sends now, or else once there is a page. */
  deliver(message: ToPage): void {
    if (this.listening) this.link.send(message);
    else this.held.push(message);
  }

  reveal(): void {
    this.panel.reveal();
    this.link.send({ type: 'takeFocus' });
  }

  private setPresence(hasRoom: boolean, hasFocus: boolean): void {
    this.hasRoom = hasRoom;
    this.focusedAt = hasFocus ? (this.focusedAt ?? Date.now()) : undefined;
    this.changed.fire();
  }
}
