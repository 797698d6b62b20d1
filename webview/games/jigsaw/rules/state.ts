import * as v from 'valibot';
import { CountSchema } from '../../../../src/common/results';
import { type Area, unionOf } from '../../../base/area';
import { plus, type Point, PointSchema } from '../../../base/geometry';
import { RepeatSchema } from '../../../base/repeat';
import { ImageRefSchema } from '../../../images/reference';
import { boundsOf, type Cut, CutSchema, homeOf, isEdgePiece, pieceCount } from './cut';
import { LookSchema } from './look';

const GroupSchema = v.object({
  pieces: v.pipe(v.array(CountSchema), v.minLength(1)),
  /** How far it lies from its place in the frame. */
  offset: PointSchema,
  /** Of two groups of one size, the one that was moved later lies on top. */
  layer: CountSchema,
});
export type Group = Readonly<v.InferOutput<typeof GroupSchema>>;

const PlainStateSchema = v.object({
  picture: ImageRefSchema,
  name: v.string(),
  cut: CutSchema,
  /** From the bottom up. */
  groups: v.array(GroupSchema),
  /** For each of the last moves, the groups that it changed, as they were before. */
  done: v.array(v.array(GroupSchema)),
  undone: v.array(v.array(GroupSchema)),
  moves: v.optional(CountSchema, 0),
  clockMs: CountSchema,
  hinted: v.boolean(),
  edgesOnly: v.boolean(),
  hint: v.optional(CountSchema),
  /** A piece that a pointer holds, and where on the table it took hold. */
  grip: v.optional(v.object({ piece: CountSchema, at: PointSchema })),
  /** Where on the table the band that a pointer is drawing began. */
  band: v.optional(PointSchema),
  /** A piece of each group that moves when one of them is dragged. */
  selected: v.optional(v.array(CountSchema), () => []),
  cursor: v.optional(CountSchema),
  /** The keys have lifted that piece, and hold it over `place`. */
  carrying: v.boolean(),
  /** A place in the frame, by the number of the piece that belongs there. */
  place: CountSchema,
  repeat: v.optional(RepeatSchema),
  /** As it was saved. No rule reads or changes it. */
  look: v.optional(LookSchema),
});
export type State = Readonly<v.InferOutput<typeof PlainStateSchema>>;

export const StateSchema = v.pipe(
  // Format 2 called the moves `history`, and could redo none.
  v.looseObject({}),
  v.transform((state): unknown => ({ done: state.history, undone: [], ...state })),
  PlainStateSchema,
  v.check(({ cut, groups, done, undone, hint = 0, grip, selected, cursor = 0, place }) => {
    const pieces = groups.flatMap((group) => group.pieces).sort((a, b) => a - b);
    const named = [
      hint,
      cursor,
      place,
      grip?.piece ?? 0,
      ...selected,
      ...[...done, ...undone].flat().flatMap((g) => g.pieces),
    ];
    return (
      pieces.length === pieceCount(cut) &&
      pieces.every((piece, index) => piece === index) &&
      named.every((piece) => piece < pieces.length)
    );
  }),
);

export const IN_PLACE: Point = { x: 0, y: 0 };

export function isPlaced({ offset }: Pick<Group, 'offset'>): boolean {
  return offset.x === 0 && offset.y === 0;
}

export function isSolved({ groups }: State): boolean {
  return groups.length === 1;
}

export function firstOf({ pieces }: Group): number {
  return pieces[0] ?? 0;
}

export function groupOf({ groups }: State, piece: number): Group {
  const group = groups.find(({ pieces }) => pieces.includes(piece));
  if (!group) throw new RangeError(`There is no piece ${piece}.`);
  return group;
}

export function spotOf(state: State, piece: number): Point {
  return plus(homeOf(state.cut, piece), groupOf(state, piece).offset);
}

export function areaOf(cut: Cut, { pieces, offset }: Omit<Group, 'layer'>): Area {
  const area = unionOf(pieces.map((piece) => boundsOf(cut, piece)));
  return { ...area, ...plus(area, offset) };
}

/** Of one piece where it lies, without the rest of its group. */
export function pieceArea(state: State, piece: number): Area {
  return areaOf(state.cut, { pieces: [piece], offset: groupOf(state, piece).offset });
}

/** The placed groups lie lowest, and a large one never covers a smaller. */
export function stacked(groups: readonly Group[]): Group[] {
  return groups.toSorted(
    (a, b) =>
      Number(isPlaced(b)) - Number(isPlaced(a)) ||
      b.pieces.length - a.pieces.length ||
      a.layer - b.layer ||
      firstOf(a) - firstOf(b),
  );
}

export function shownGroups({ cut, groups, edgesOnly, hint = -1 }: State): Group[] {
  const isHinted = ({ pieces }: Group): number => Number(pieces.includes(hint));
  const isHidden = (group: Group): boolean =>
    edgesOnly && group.pieces.length === 1 && !isPlaced(group) && !isEdgePiece(cut, firstOf(group));
  return groups.filter((group) => !isHidden(group)).sort((a, b) => isHinted(a) - isHinted(b));
}

export function looseGroups(state: State): Group[] {
  return shownGroups(state).filter((group) => !isPlaced(group));
}

/** Every piece has to be joined to another or to the frame, and the frame counts as one group. */
export function percentDone(state: State): number {
  if (isSolved(state)) return 100;
  const loose = state.groups.filter((group) => !isPlaced(group)).length;
  return Math.floor(100 * (1 - loose / pieceCount(state.cut)));
}
