import { dayOf } from '../../src/common/calendar';
import { CHALLENGE_GAMES, type GameId } from '../../src/common/catalog';
import {
  type ChallengeDay,
  challengeOn,
  partDayOf,
  partsOfLine,
  sharedPart,
  unplayedPart,
  withResult,
} from '../../src/common/challenge';
import { dayLine } from '../../src/common/dayLine';
import { CHALLENGE } from '../../src/common/modes';
import type { Choice, Snapshot } from './events';
import type { Run } from './run';

/** What follows a part of the challenge: another part, or else the day's summary. */
export type Sequel =
  | { readonly is: 'part'; readonly game: GameId; readonly choice: Choice }
  | { readonly is: 'summary'; readonly day: ChallengeDay; readonly choice: Choice };

/** A day's deal on which nothing has been played gives way to the next day's. */
export function isOutdated({ deal, phase, progress }: Run): boolean {
  const isUnplayed = deal.day !== undefined && phase !== 'over' && progress.work === 0;
  return isUnplayed && deal.day !== dayOf(new Date());
}

/** The day that the run is a part of, with the run in it. */
export function dayOfRun({ run, result, standings }: Snapshot): ChallengeDay | undefined {
  const day = partDayOf(run?.deal);
  return day === undefined ? undefined : challengeOn(withResult(standings.challenge, result), day);
}

export function copyingOf(day: ChallengeDay): Choice {
  return { type: 'send', message: { type: 'copy', text: dayLine(day) } };
}

export function sequelOf(now: Snapshot): Sequel | undefined {
  const { gameId, run, standings } = now;
  const { targets, seed = 0 } = run?.deal ?? {};
  const following = partsOfLine(targets)[CHALLENGE_GAMES.indexOf(gameId) + 1];
  if (targets && following) {
    const deal = sharedPart(following, seed, targets);
    const message = { type: 'dealGame', game: following, deal } as const;
    return { is: 'part', game: following, choice: { type: 'send', message } };
  }
  const [day, today] = [dayOfRun(now), dayOf(new Date())];
  if (!day) return undefined;
  const game =
    day.day === today
      ? unplayedPart(day, gameId)
      : unplayedPart(challengeOn(standings.challenge, today));
  if (!game) return { is: 'summary', day, choice: copyingOf(day) };
  const message = { type: 'openGame', game, mode: CHALLENGE } as const;
  return { is: 'part', game, choice: { type: 'send', message } };
}
