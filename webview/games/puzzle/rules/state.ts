import * as v from 'valibot';
import { CountSchema } from '../../../../src/common/results';
import { PointSchema } from '../../../base/geometry';
import { at, BoardSchema, isSolved, MoveSchema, stepsBetween, type Move } from './board';
import { ImageRefSchema } from '../../../images/reference';

export const PREVIEW_MS = 1500;
export const CAMPAIGN_SIZE = 3;
export const CAMPAIGN_SECONDS = [90, 60, 30] as const;

const LevelSchema = v.object({
  picture: ImageRefSchema,
  name: v.string(),
  aspect: v.pipe(v.number(), v.gtValue(0)),
  deal: BoardSchema,
  par: v.optional(CountSchema),
  /** A single picture has no limit. */
  limitMs: v.optional(CountSchema),
  sprint: v.optional(v.boolean()),
  /** Some tiles looked alike, which makes it easier than the pictures that records are set on. */
  alike: v.boolean(),
  /** A campaign starts before its later images are picked. Until then, a drawn scene has their place. */
  isStandIn: v.optional(v.boolean()),
});
export type Level = Readonly<v.InferOutput<typeof LevelSchema>>;

const GripSchema = v.object({ place: CountSchema, at: PointSchema });
export type Grip = Readonly<v.InferOutput<typeof GripSchema>>;

export const StateSchema = v.pipe(
  v.object({
    levels: v.array(LevelSchema),
    level: CountSchema,
    banked: CountSchema,
    hinted: v.boolean(),
    retried: v.boolean(),
    /** Below zero while the whole picture is shown. */
    clockMs: v.number(),
    board: BoardSchema,
    done: v.array(MoveSchema),
    undone: v.array(MoveSchema),
    /** The rest of the solution that the last hint came from, while the player follows it. */
    plan: v.array(MoveSchema),
    hintShown: v.boolean(),
    peeking: v.boolean(),
    cursor: CountSchema,
    /** Keys or a gamepad were used last, so the cursor is marked. */
    cursorShown: v.boolean(),
    selected: v.optional(CountSchema),
    grip: v.optional(GripSchema),
  }),
  v.check(({ levels, level, board, done, undone, plan, cursor, selected = 0, grip }) => {
    const moved = [...done, ...undone, ...plan].flatMap(({ from, to }) => [from, to]);
    const places = [cursor, selected, grip?.place ?? 0, ...moved];
    return (
      levels[level]?.deal.size === board.size && places.every((place) => place < board.tiles.length)
    );
  }),
);
export type State = Readonly<v.InferOutput<typeof StateSchema>>;

type Progress = Pick<State, 'levels' | 'level' | 'banked' | 'hinted' | 'retried'>;

export function beginLevel({ levels, level, banked, hinted, retried }: Progress): State {
  return {
    levels,
    level,
    banked,
    hinted,
    retried,
    clockMs: -PREVIEW_MS,
    board: at(levels, level).deal,
    done: [],
    undone: [],
    plan: [],
    hintShown: false,
    peeking: false,
    cursor: 0,
    cursorShown: false,
  };
}

export function beginRun(levels: Level[]): State {
  return beginLevel({ levels, level: 0, banked: 0, hinted: false, retried: false });
}

export function levelOf({ levels, level }: State): Level {
  return at(levels, level);
}

export function isCampaign(state: State): boolean {
  return levelOf(state).limitMs !== undefined;
}

export function isLastLevel({ levels, level }: State): boolean {
  return level === levels.length - 1;
}

export function statusOf(state: State): 'preview' | 'solving' | 'solved' | 'timeUp' {
  if (state.clockMs < 0) return 'preview';
  if (isSolved(state.board)) return 'solved';
  return secondsLeft(state) > 0 ? 'solving' : 'timeUp';
}

export function elapsedMs({ clockMs }: State): number {
  return Math.max(0, clockMs);
}

/** As the clock shows them: a second counts until it is used up. */
export function secondsLeft(state: State): number {
  return Math.ceil(((levelOf(state).limitMs ?? Infinity) - elapsedMs(state)) / 1000);
}

export function secondsEarned(state: State): number {
  return statusOf(state) === 'solved' && !state.retried ? secondsLeft(state) : 0;
}

/** Each tile of a sliding run counts, so that a click is worth no more than the keys. */
export function movesMade({ board, done }: State): number {
  return done.reduce((sum, { from, to }) => sum + stepsBetween(board.size, from, to), 0);
}

export function shownHint({ hintShown, plan }: State): Move | undefined {
  return hintShown ? plan[0] : undefined;
}

export function metAlikeTiles({ levels, level }: State): boolean {
  return levels.slice(0, level + 1).some(({ alike }) => alike);
}
