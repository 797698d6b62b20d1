import { dayOf } from '../common/calendar';
import { CHALLENGE_GAMES, type GameId } from '../common/catalog';
import { challengeOn, unplayedPart } from '../common/challenge';
import type { Panels } from '../panels/panels';
import { CHALLENGE } from '../common/modes';
import type { Runs } from '../runs/activate';
import { keyOf } from '../runs/record';
import type { Scores } from '../scores/scores';

/** Goes on with a part that is under way, or else plays the next. `wanted` may name a part's game. */
export async function playDaily(
  wanted: unknown,
  panels: Panels,
  scores: Scores,
  { shelf, refresh }: Runs,
): Promise<void> {
  const named = CHALLENGE_GAMES.find((game) => game === wanted);
  scores.catchUp();
  await refresh();
  const today = challengeOn(scores.challenge(), dayOf(new Date()));
  const begun = shelf
    .shelved()
    .find(({ game, deal }) => deal.marks && deal.day === today.day && game === (named ?? game));
  if (begun) return panels.goOn(begun.game, keyOf(begun));
  const weakest = today.parts.toSorted((a, b) => a.medal - b.medal)[0]?.game;
  const game: GameId | undefined = named ?? unplayedPart(today) ?? weakest;
  if (game) await panels.play(game, CHALLENGE);
}
