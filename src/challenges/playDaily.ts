import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { knowsTimeZone } from '../common/calendar';
import { CHALLENGE_GAMES, GAME_IDS, GAMES, type GameId } from '../common/catalog';
import { freshDeal, playedMode } from '../common/deal';
import { CHALLENGE } from '../common/modes';
import type { Scores } from '../scores/scores';
import { describeDailyBest, describeStreak } from './descriptions';

/** Asks which part, unless `wanted` names the game of one. */
export async function playDaily(
  wanted: unknown,
  play: (game: GameId, mode: string) => void,
  scores: Scores,
): Promise<void> {
  const game = CHALLENGE_GAMES.find((known) => known === wanted) ?? (await pickPart(scores));
  if (game) play(game, CHALLENGE);
}

async function pickPart(scores: Scores): Promise<GameId | undefined> {
  scores.catchUp();
  const items = CHALLENGE_GAMES.map((game) => ({
    game,
    label: GAMES[game].title(),
    // The host's own date may not be the player's.
    description: knowsTimeZone() ? playedMode(game, freshDeal(game, CHALLENGE)).label() : undefined,
    detail: describeDailyBest(scores.standings(game)),
  }));
  const picked = await vscode.window.showQuickPick(items, {
    title: `${t("Today's challenge")} · ${describeStreak(scores.standings(GAME_IDS[0]))}`,
    placeHolder: t('Choose a part. Everyone gets the same three today.'),
  });
  return picked?.game;
}
