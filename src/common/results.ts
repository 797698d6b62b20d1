import { t } from '@vscode/l10n';
import * as v from 'valibot';
import { findMode, GameIdSchema } from './catalog';
import { DaySchema } from './calendar';
import { formatClock } from './clock';
import type { Ranking } from './modes';

export const INPUTS = ['hand', 'keys', 'mouse'] as const;
export const InputSchema = v.picklist(INPUTS);
export type Input = v.InferOutput<typeof InputSchema>;

/** A run is scored by the last of these that steered it, so a hand run is by hand alone. */
export const TAKE_OVER: readonly string[] = ['hand', 'mouse', 'keys'];

export const CountSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const RunIdSchema = v.pipe(v.string(), v.regex(/^[0-9a-z]{8}$/));

/** What a run has earned so far. A score of 0 counts as played, and enters no table. */
export const RunResultSchema = v.pipe(
  v.object({
    id: RunIdSchema,
    game: GameIdSchema,
    mode: v.string(),
    input: InputSchema,
    score: CountSchema,
    day: v.optional(DaySchema),
    moves: v.optional(CountSchema),
    image: v.optional(v.string()),
    levels: v.optional(CountSchema),
    /** In a challenge: 0 for none, up to 3 for gold. */
    medal: v.optional(v.pipe(CountSchema, v.maxValue(3))),
    /** Listed, but no record: a hint was used, or the image has tiles that look alike. */
    unranked: v.optional(v.boolean()),
  }),
  v.check(({ game, mode }) => findMode(game, mode) !== undefined),
);
export type RunResult = v.InferOutput<typeof RunResultSchema>;

/** Negative when score `a` is the better one. */
export function compareScores(ranking: Ranking, a: number, b: number): number {
  return ranking === 'times' ? a - b : b - a;
}

/** The same, against a score from a result line, which has a time only in tenths of a second. */
export function compareToTarget(ranking: Ranking, score: number, target: number): number {
  return compareScores(ranking, ranking === 'times' ? score - (score % 100) : score, target);
}

export function formatTime(milliseconds: number): string {
  return `${formatClock(milliseconds / 1000)}.${Math.floor(milliseconds / 100) % 10}`;
}

export function formatScore(ranking: Ranking, score: number): string {
  return ranking === 'times' ? formatTime(score) : `${score}`;
}

export function inputLabel(input: Input): string {
  return { hand: t('Hand'), keys: t('Keys'), mouse: t('Mouse') }[input];
}
