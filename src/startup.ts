// What runs as the editor starts: the listening for waits, and a stand-in for each way into the
// rest of Arcade, which loads on first use.
import * as vscode from 'vscode';
import type { Row } from './scores/rows';
import { listen, type Listening } from './waits/listening';

const PANEL_EVENT = 'onWebviewPanel:';

export interface Started extends Listening {
  readonly context: vscode.ExtensionContext;
  readonly scoresView: vscode.TreeView<Row>;
  readonly scoresChanged: vscode.EventEmitter<void>;
}

/** The rest. It registers the commands itself. */
export interface Arcade {
  readonly rows: vscode.TreeDataProvider<Row>;
  showFrontDoor(view: vscode.WebviewView): Promise<void>;
  restore(panel: vscode.WebviewPanel, state: unknown): Promise<void>;
  /** What has to be done before the host quits. */
  finish(): Promise<void>;
}

interface Manifest {
  readonly activationEvents: string[];
  readonly contributes: { readonly commands: { command: string }[] };
}

let loaded: Promise<Arcade> | undefined;

export function startUp(
  context: vscode.ExtensionContext,
  load: () => Promise<{ activate(started: Started): Arcade }>,
): void {
  const { activationEvents, contributes } = context.extension.packageJSON as Manifest;
  const listening = listen(context);
  const arcade = (): Promise<Arcade> =>
    (loaded ??= load().then((rest) => {
      standIns.dispose();
      return rest.activate({ ...listening, context, scoresView, scoresChanged });
    }));

  const standIns = vscode.Disposable.from(
    ...contributes.commands.map(({ command }) =>
      vscode.commands.registerCommand(command, async (...values: unknown[]) => {
        await arcade();
        return vscode.commands.executeCommand(command, ...values);
      }),
    ),
  );
  const scoresChanged = new vscode.EventEmitter<void>();
  const scoresView = vscode.window.createTreeView<Row>('arcade.scores', {
    treeDataProvider: {
      onDidChangeTreeData: scoresChanged.event,
      getChildren: async (row) => (await arcade()).rows.getChildren(row),
      getTreeItem: async (row) => (await arcade()).rows.getTreeItem(row),
    },
  });
  const frontDoor = vscode.window.registerWebviewViewProvider('arcade.frontDoor', {
    resolveWebviewView: async (view) => (await arcade()).showFrontDoor(view),
  });
  const serializers = activationEvents
    .filter((event) => event.startsWith(PANEL_EVENT))
    .map((event) =>
      vscode.window.registerWebviewPanelSerializer(event.slice(PANEL_EVENT.length), {
        deserializeWebviewPanel: async (panel, state) => (await arcade()).restore(panel, state),
      }),
    );
  context.subscriptions.push(standIns, scoresChanged, scoresView, frontDoor, ...serializers);
}

export async function deactivate(): Promise<void> {
  await (await loaded)?.finish();
}
