import * as vscode from 'vscode';
import type { Settings } from '../common/settings';
import { Broker } from './broker';
import { HostSources } from './sources';

export function activateCamera(
  context: vscode.ExtensionContext,
  settings: () => Settings,
): Broker<vscode.WebviewPanel> {
  const broker: Broker<vscode.WebviewPanel> = new Broker(
    new HostSources(context, settings, {
      refocusPanel: () => broker.holder?.reveal(broker.holder.viewColumn),
      onPageLost: () => broker.losePage(),
    }),
  );
  context.subscriptions.push(
    vscode.workspace.onDidChangeConfiguration((event) => {
      const changed = (name: string): boolean =>
        event.affectsConfiguration(`arcade.camera.${name}`);
      if (changed('source') || changed('ffmpegPath')) broker.reconsider('source');
      else if (changed('device')) broker.reconsider('device');
    }),
    { dispose: () => broker.turnOff() },
  );
  return broker;
}
