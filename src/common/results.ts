import { t } from '@vscode/l10n';
import * as v from 'valibot';
import { GameIdSchema, hasVariation } from './catalog';
import { DaySchema } from './deal';
import { isTimed } from './modes';

export const INPUTS = ['hand', 'keys', 'mouse'] as const;
export const InputSchema = v.picklist(INPUTS);
export type Input = v.InferOutput<typeof InputSchema>;

export const CountSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const RunIdSchema = v.pipe(v.string(), v.regex(/^[0-9a-z]{8}$/));

/** What a run has earned so far. A score of 0 counts as played, and enters no table. */
export const RunResultSchema = v.pipe(
  v.object({
    id: RunIdSchema,
    game: GameIdSchema,
    variation: v.string(),
    input: InputSchema,
    score: CountSchema,
    day: v.optional(DaySchema),
    moves: v.optional(CountSchema),
    picture: v.optional(v.string()),
    /** Listed, but no record: a hint was used, or the picture has tiles that look alike. */
    unranked: v.optional(v.boolean()),
  }),
  v.check(({ game, variation }) => hasVariation(game, variation)),
);
export type RunResult = v.InferOutput<typeof RunResultSchema>;

/** What a game's page shows of the score store. */
export const StandingsSchema = v.object({
  bests: v.array(
    v.object({
      variation: v.string(),
      input: InputSchema,
      score: CountSchema,
    }),
  ),
  /** Days in a row, up to today or yesterday, on which the daily challenge was played. */
  streak: CountSchema,
});
export type Standings = v.InferOutput<typeof StandingsSchema>;

/** Negative when score `a` is the better one. */
export function compareScores(variation: string, a: number, b: number): number {
  return isTimed(variation) ? a - b : b - a;
}

export function formatTime(milliseconds: number): string {
  const tenths = Math.floor(milliseconds / 100);
  const seconds = ((tenths % 600) / 10).toFixed(1).padStart(4, '0');
  return `${Math.floor(tenths / 600)}:${seconds}`;
}

export function formatScore(variation: string, score: number): string {
  return isTimed(variation) ? formatTime(score) : `${score}`;
}

export function inputLabel(input: Input): string {
  return { hand: t('Hand'), keys: t('Keys'), mouse: t('Mouse') }[input];
}
