import { config } from '@vscode/l10n';
import * as vscode from 'vscode';
import { activateCamera } from './camera/activate';
import { registerChallenges } from './challenges/commands';
import { dealOfPicture, dealOfSetup } from './panels/deals';
import { Panels } from './panels/panels';
import { Preferences } from './panels/preferences';
import { watchWork } from './waits/work';
import { Pictures } from './images/images';
import { GAME_IDS, GAMES } from './common/catalog';
import { activateScores, type Scores } from './scores/scores';

let activeScores: Scores | undefined;

export function activate(context: vscode.ExtensionContext): void {
  config({ contents: vscode.l10n.bundle ?? {} });
  const preferences = new Preferences(context.globalState);
  const scores = activateScores(context, (game, variation) => void panels.play(game, variation));
  const camera = activateCamera(context, () => preferences.settings());
  const pictures = new Pictures(context);
  const extension = context.extensionUri;
  const panels = new Panels({ extension, preferences, scores, camera, pictures });
  const { registerCommand, executeCommand } = vscode.commands;
  activeScores = scores;

  context.subscriptions.push(
    preferences,
    ...panels.registerSerializers(),
    ...GAME_IDS.map((game) => registerCommand(GAMES[game].command, () => panels.play(game))),
    registerCommand('arcade.puzzleImage', async (argument: unknown) => {
      const picture = await pictures.choose(argument);
      if (picture) await panels.deal('puzzle', dealOfPicture(preferences, picture));
    }),
    registerCommand('arcade.setUpCamera', () => panels.setUpCamera()),
    registerCommand('arcade.openSettings', () =>
      executeCommand('workbench.action.openSettings', `@ext:${context.extension.id}`),
    ),
    ...registerChallenges(
      (game, setup) => void panels.deal(game, dealOfSetup(setup)),
      (game) => scores.standings(game),
    ),
    ...watchWork({
      waitIsOver: (event) => {
        if (preferences.settings().pauseForWork) panels.pauseForWork(event);
      },
      debuggerWentOn: () => panels.forgetWork(),
    }),
  );
}

export async function deactivate(): Promise<void> {
  await activeScores?.flush();
}
