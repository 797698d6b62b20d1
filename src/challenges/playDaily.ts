import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { findMode, GAME_IDS, GAMES, type GameId } from '../common/catalog';
import { dayOf, formatDay, freshDeal } from '../common/deal';
import { DAILY } from '../common/modes';
import type { Play } from '../panels/deals';
import type { Scores } from '../scores/scores';
import { describeDailyBest, describeStreak } from './descriptions';

const DAILY_GAMES = GAME_IDS.filter((game) => findMode(game, DAILY));

/** Asks which game, unless `wanted` names one that has a daily challenge. */
export async function playDaily(wanted: unknown, play: Play, scores: Scores): Promise<void> {
  const game = DAILY_GAMES.find((known) => known === wanted) ?? (await pickGame(scores));
  if (game) play(game, freshDeal(DAILY));
}

async function pickGame(scores: Scores): Promise<GameId | undefined> {
  const items = DAILY_GAMES.map((game) => ({
    game,
    label: GAMES[game].title(),
    description: describeDailyBest(scores.standings(game)),
    detail: describeStreak(scores.standings(game)),
  }));
  const picked = await vscode.window.showQuickPick(items, {
    title: t('Daily challenge of {0}', formatDay(dayOf(new Date()))),
    placeHolder: t('Choose a game. Everyone gets the same deal today.'),
  });
  return picked?.game;
}
