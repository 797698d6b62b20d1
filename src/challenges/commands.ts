import * as vscode from 'vscode';
import type { GameId } from '../common/catalog';
import type { Standings } from '../common/results';
import type { Setup } from '../common/deal';
import { playDaily } from './playDaily';
import { playFromCode } from './playFromCode';

export function registerChallenges(
  play: (game: GameId, setup: Setup) => void,
  standings: (game: GameId) => Standings,
): vscode.Disposable[] {
  // Menus and keybindings pass arguments of their own, so neither command trusts what it gets.
  return [
    vscode.commands.registerCommand('arcade.playFromCode', (code: unknown) =>
      playFromCode(typeof code === 'string' ? code : '', play),
    ),
    vscode.commands.registerCommand('arcade.playDaily', (game: unknown) =>
      playDaily(game, play, standings),
    ),
  ];
}
