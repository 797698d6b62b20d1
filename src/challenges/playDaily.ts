import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { GAME_IDS, GAMES, hasVariation, type GameId } from '../common/catalog';
import type { Standings } from '../common/results';
import { dayOf, formatDay, freshSetup, type Setup } from '../common/deal';
import { DAILY } from '../common/modes';
import { describeDailyBest, describeStreak } from './descriptions';

const DAILY_GAMES = GAME_IDS.filter((game) => hasVariation(game, DAILY));

/** Asks which game, unless `wanted` names one that has a daily challenge. */
export async function playDaily(
  wanted: unknown,
  play: (game: GameId, setup: Setup) => void,
  standings: (game: GameId) => Standings,
): Promise<void> {
  const game = DAILY_GAMES.find((known) => known === wanted) ?? (await pickGame(standings));
  if (game) play(game, freshSetup(DAILY));
}

async function pickGame(standings: (game: GameId) => Standings): Promise<GameId | undefined> {
  const items = DAILY_GAMES.map((game) => ({
    game,
    label: GAMES[game].title(),
    description: describeDailyBest(standings(game)),
    detail: describeStreak(standings(game)),
  }));
  const picked = await vscode.window.showQuickPick(items, {
    title: t('Daily challenge of {0}', formatDay(dayOf(new Date()))),
    placeHolder: t('Choose a game. Everyone gets the same deal today.'),
  });
  return picked?.game;
}
