import * as vscode from 'vscode';
import type { GameId } from '../protocol/games';
import type { Standings } from '../protocol/results';
import type { Setup } from '../protocol/setup';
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
