import * as vscode from 'vscode';
import type { Settings } from '../common/settings';
import { Broker } from './broker';
import { HostSources } from './sources';

export function activateCamera(
  context: vscode.ExtensionContext,
  settings: () => Settings,
): Broker<vscode.WebviewPanel> {
  const sources = new HostSources(context, settings, {
    holder: () => broker.holder,
    onPageLost: () => broker.losePage(),
  });
  const broker: Broker<vscode.WebviewPanel> = new Broker(sources);
  context.subscriptions.push(
    vscode.workspace.onDidChangeConfiguration((event) => {
      const changed = (name: string): boolean =>
        event.affectsConfiguration(`arcade.camera.${name}`);
      if (changed('source') || changed('ffmpegPath')) broker.reconsider('source');
      else if (changed('device')) broker.reconsider('device');
    }),
  );
  return broker;
}
