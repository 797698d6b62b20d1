import { CHALLENGE_GAMES, type GameId } from '../common/catalog';
import { type ChallengeDay, partDayOf, sharedPart, unplayedPart } from '../common/challenge';
import { CHALLENGE } from '../common/modes';
import { runOf } from '../runs/record';
import type { Session } from '../runs/session';
import type { Shelf } from '../runs/shelf';

export interface NextPart {
  readonly game: GameId;
  readonly open: (session: Session) => void;
}

/** A part that is under way, or else the next that is unplayed. `wanted` may name a part's game. */
export function nextPart(
  today: ChallengeDay,
  shelf: Shelf,
  wanted?: unknown,
): NextPart | undefined {
  const named = CHALLENGE_GAMES.find((game) => game === wanted);
  const begun = shelf
    .shelved()
    .find(({ game, deal }) => partDayOf(deal) === today.day && game === (named ?? game));
  if (begun) return { game: begun.game, open: (session) => session.open({ run: runOf(begun) }) };
  const game = named ?? unplayedPart(today);
  if (!game) return undefined;
  // A friend's scores stay the ones to beat, however the player comes back to the day.
  const { targets } =
    shelf.all().find(({ deal }) => deal.targets && deal.seed === today.day)?.deal ?? {};
  return {
    game,
    open: (session) =>
      targets
        ? session.open({ deal: sharedPart(game, today.day, targets) })
        : session.play(CHALLENGE),
  };
}

export function weakestPart({ parts }: ChallengeDay): GameId | undefined {
  return parts.toSorted((a, b) => a.medal - b.medal)[0]?.game;
}
