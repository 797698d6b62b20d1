import { t } from '@vscode/l10n';
import * as v from 'valibot';
import { dateOf, DaySchema, formatDay } from './calendar';
import { CHALLENGE_GAMES, GAMES } from './catalog';
import { type ChallengeDay, sharedPart } from './challenge';
import { type CodedDeal, unstyled } from './gameCode';
import { plural } from './language';
import { medalSign } from './medals';

/** Lines are passed around for years, and between languages, so none of this may change. */
const DAY_LINE = /Arcade[\s*_`]+(\d{4}-\d\d-\d\d)[\s*_`]*[·•|]([^·•|\n]*)/g;
/** A chat may spell a sign out, as in `:1st_place_medal:`. */
const SCORE = /\b\d{1,9}\b/g;

export function streakText(days: number): string {
  return plural(t('one: {0}-day streak | other: {0}-day streak'), days);
}

/** The line to pass on for a whole day. A part that was not played scores 0. */
export function dayLine({ day, parts, streak }: ChallengeDay): string {
  const scores = parts.map(
    ({ game, score, medal }) => `${GAMES[game].challengePart?.sign} ${score}${medalSign(medal)}`,
  );
  return [`Arcade ${formatDay(day)}`, scores.join(' '), streakText(streak)].join(' · ');
}

/** The first part of the last such line in a text, and the text after that line's scores. */
export function parseDayLine(text: string): { first: CodedDeal; rest: string } | undefined {
  const plain = unstyled(text);
  const found = [...plain.matchAll(DAY_LINE)].at(-1);
  const [line = '', date = '', scores = ''] = found ?? [];
  const day = Date.parse(date) / dateOf(1).getTime();
  const targets = scores.match(SCORE)?.map(Number);
  const [game] = CHALLENGE_GAMES;
  if (!found || !game || !targets || !v.is(DaySchema, day) || formatDay(day) !== date)
    return undefined;
  const deal = sharedPart(game, day, targets.slice(0, CHALLENGE_GAMES.length));
  return { first: { game, deal }, rest: plain.slice(found.index + line.length) };
}
