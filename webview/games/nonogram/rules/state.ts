import * as v from 'valibot';
import { NONOGRAM_SIZES } from '../../../../src/common/games/nonogram';
import { CountSchema } from '../../../../src/common/results';
import { PointSchema } from '../../../base/geometry';
import { RepeatSchema } from '../../../base/repeat';
import { ImageRefSchema } from '../../../images/reference';
import { clueOf, type Known } from './lineLogic';
import { cellsWhere, linesOf, placeOn } from './lines';

export const [BLANK, FILLED, CROSSED] = ['.', '#', 'x'] as const;
const MarkSchema = v.picklist([BLANK, FILLED, CROSSED]);
export type Mark = v.InferOutput<typeof MarkSchema>;

const PictureSchema = v.object({
  name: v.string(),
  /** For each line. They have one solution, which is not stored. */
  clues: v.pipe(v.array(v.pipe(v.array(CountSchema), v.readonly())), v.readonly()),
  /** Arcade chose it, and keeps its name for the end. */
  isPicked: v.boolean(),
  origin: v.union([
    v.object({ icon: CountSchema }),
    v.object({
      image: ImageRefSchema,
      /** What the grid shows, in shares of the image's sides. */
      part: v.object({ ...PointSchema.entries, width: v.number(), height: v.number() }),
      outline: v.string(),
    }),
  ]),
});
export type Picture = v.InferOutput<typeof PictureSchema>;

/** Cells that all had one mark, and were given another. */
const StepSchema = v.object({ places: v.array(CountSchema), from: MarkSchema, to: MarkSchema });
export type Step = v.InferOutput<typeof StepSchema>;

const HintSchema = v.object({
  line: CountSchema,
  why: v.picklist(['mistake', 'onePlace', 'overlap', 'everyWay', 'met', 'unreachable']),
  /** The length of the run that it is about. */
  run: v.optional(CountSchema),
  /** The cell that a second hint has settled. */
  settled: v.optional(CountSchema),
});
export type Hint = v.InferOutput<typeof HintSchema>;

export const StateSchema = v.pipe(
  v.object({
    picture: PictureSchema,
    /** One for each place. */
    marks: v.pipe(v.string(), v.regex(/^[.#x]*$/)),
    cursor: CountSchema,
    /** What a click or a touch leaves. */
    pen: v.picklist([FILLED, CROSSED]),
    /** The last step goes on along its line: from where a pointer went down, or since a key did. */
    stroke: v.optional(
      v.union([v.object({ from: PointSchema }), v.object({ sinceMs: v.number() })]),
    ),
    repeat: v.optional(RepeatSchema),
    done: v.array(StepSchema),
    undone: v.array(StepSchema),
    moves: CountSchema,
    clockMs: v.number(),
    hint: v.optional(HintSchema),
    hinted: v.boolean(),
    isSprint: v.boolean(),
  }),
  v.check(({ picture: { clues }, marks, cursor }) =>
    NONOGRAM_SIZES.some(
      (size) => clues.length === 2 * size && marks.length === size ** 2 && cursor < marks.length,
    ),
  ),
);
export type State = v.InferOutput<typeof StateSchema>;

export function begin(picture: Picture, isSprint: boolean): State {
  return {
    picture,
    marks: BLANK.repeat((picture.clues.length / 2) ** 2),
    cursor: 0,
    pen: FILLED,
    done: [],
    undone: [],
    moves: 0,
    clockMs: 0,
    hinted: false,
    isSprint,
  };
}

export function sizeOf({ picture }: State): number {
  return picture.clues.length / 2;
}

export function markAt({ marks }: State, place: number): Mark {
  return marks.charAt(place) as Mark;
}

export function marksIn(state: State, line: number): Mark[] {
  const size = sizeOf(state);
  return Array.from({ length: size }, (_, cell) => markAt(state, placeOn(size, line, cell)));
}

function cellsWith(mark: Mark, state: State, line: number): number {
  return cellsWhere(sizeOf(state), line, (place) => state.marks[place] === mark);
}

export function knownIn(state: State, line: number): Known {
  return { filled: cellsWith(FILLED, state, line), empty: cellsWith(CROSSED, state, line) };
}

export function isMet(state: State, line: number): boolean {
  return clueOf(cellsWith(FILLED, state, line)).join() === state.picture.clues[line]?.join();
}

export function isSolved(state: State): boolean {
  return linesOf(sizeOf(state)).every((line) => isMet(state, line));
}

/** For each run of a clue: the line is met, or crosses close that run off from one of its ends. */
export function runsDone(state: State, line: number): boolean[] {
  const clue = state.picture.clues[line] ?? [];
  if (isMet(state, line)) return clue.map(() => true);
  const marks = marksIn(state, line);
  const closedOff = (cells: Mark[], lengths: readonly number[]): number => {
    const runs =
      cells
        .join('')
        .split(BLANK)[0]
        ?.match(/#+(?=x)/g) ?? [];
    const firstWrong = runs.findIndex(({ length }, run) => length !== lengths[run]);
    return firstWrong < 0 ? runs.length : firstWrong;
  };
  const first = closedOff(marks, clue);
  const last = closedOff(marks.toReversed(), clue.toReversed());
  // With too much filled in between, no number should look finished.
  return clue.map(
    (_, run) => first + last < clue.length && (run < first || run >= clue.length - last),
  );
}

/** By the count of filled cells alone, so that it gives no mistake away. */
export function percentDone(state: State): number {
  const wanted = state.picture.clues.flat().reduce((sum, run) => sum + run, 0) / 2;
  const filled = state.marks.split(FILLED).length - 1;
  return isSolved(state) ? 100 : Math.min(99, Math.floor((100 * filled) / Math.max(1, wanted)));
}
