import * as vscode from 'vscode';
import type { PageLink } from '../protocol/messages';
import type { Settings } from '../protocol/settings';
import { Lender } from './lender';
import { HostSources } from './sources';

/** The one owner of the camera in this window: it lends it to one panel at a time. */
export class CameraOwner implements vscode.Disposable {
  private readonly lender: Lender<vscode.WebviewPanel>;
  private readonly settingsListener: vscode.Disposable;

  constructor(context: vscode.ExtensionContext, settings: () => Settings) {
    const sources = new HostSources(context, settings, () => {
      const { holder } = this.lender;
      holder?.reveal(holder.viewColumn);
    });
    this.lender = new Lender(sources);
    this.settingsListener = vscode.workspace.onDidChangeConfiguration((event) => {
      const changed = (name: string): boolean =>
        event.affectsConfiguration(`arcade.camera.${name}`);
      if (changed('source') || changed('ffmpegPath')) this.lender.reconsider('source');
      else if (changed('device')) this.lender.reconsider('device');
    });
  }

  /** Serves the panel until it is disposed. */
  attach(link: PageLink, panel: vscode.WebviewPanel): void {
    this.lender.serve(panel, link);
    const viewListener = panel.onDidChangeViewState(() => {
      if (!panel.visible) this.lender.suspend(panel);
    });
    panel.onDidDispose(() => {
      viewListener.dispose();
      this.lender.forget(panel);
    });
  }

  /**
   * Call before a new panel opens in the active group. On a slow machine, a page that goes on
   * tracking beside it can keep it from loading.
   */
  makeWayForNewPanel(): void {
    const { viewColumn } = vscode.window.tabGroups.activeTabGroup;
    if (this.lender.holder?.viewColumn !== viewColumn) this.lender.callBack();
  }

  /** The panel has the camera on, or had it on when it was hidden. */
  isHeldBy(panel: vscode.WebviewPanel): boolean {
    return this.lender.isHeldBy(panel);
  }

  dispose(): void {
    this.settingsListener.dispose();
    this.lender.turnOff();
  }
}
