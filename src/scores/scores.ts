import * as vscode from 'vscode';
import type { GameId } from '../protocol/games';
import type { RunResult, Standings } from '../protocol/results';

export interface Scores {
  standings(game: GameId): Standings;
  readonly onDidChange: vscode.Event<void>;
  /** A page's word on its run: at each change of score, and `final` when the run is over. */
  report(result: RunResult, final: boolean): void;
  panelClosed(game: GameId): void;
  /** Resolves once everything reported so far has been handed to the editor's storage. */
  flush(): Promise<void>;
}

export declare function activateScores(
  context: vscode.ExtensionContext,
  play: (game: GameId, variation?: string) => void,
): Scores;
