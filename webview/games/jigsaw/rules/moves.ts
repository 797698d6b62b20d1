import { distance, plus, type Point } from '../../../base/geometry';
import { retrace, withStep } from '../../../base/history';
import { type Cut, isEdgePiece, neighboursOf, piecesOf } from './cut';
import {
  areaOf,
  firstOf,
  type Group,
  groupOf,
  IN_PLACE,
  isPlaced,
  looseGroups,
  shownGroups,
  stacked,
  type State,
} from './state';
import { laidOut, onTable, type Room, shiftOnTable, shuffledPieces } from './table';

export const UNDO_DEPTH = 50;

function touches(cut: Cut, pieces: readonly number[]): (group: Group) => boolean {
  const beside = new Set(pieces.flatMap((piece) => neighboursOf(cut, piece)));
  return (group) => group.pieces.some((piece) => beside.has(piece));
}

function replaced(state: State, before: readonly Group[], after: readonly Group[]): State {
  const gone = new Set(before);
  return { ...state, groups: stacked([...state.groups.filter((one) => !gone.has(one)), ...after]) };
}

/** Makes one move of all that has happened to the groups since `before`. */
function asMove(before: State, after: State): State {
  const kept = new Set(after.groups);
  const changed = before.groups.filter((group) => !kept.has(group));
  const step = withStep(before, changed, UNDO_DEPTH);
  return { ...after, ...step, moves: before.moves + 1, hint: undefined };
}

/** They keep their places among each other. Only the one that is `held` snaps, as only it was aimed. */
export function putDown(
  state: State,
  groups: readonly Group[],
  { held, shift, reach }: { held: number; shift: Point; reach: number },
): State {
  const by = shiftOnTable(state.cut, groups, shift);
  const top = 1 + Math.max(...state.groups.map(({ layer }) => layer));
  const moved = groups.map((group, at) => ({
    ...group,
    offset: plus(group.offset, by),
    layer: top + at,
  }));
  const settle = (now: State, piece: number): State =>
    snapped(now, groupOf(now, piece), piece === held ? reach : 0);
  // One that lands on its very place can no longer be moved, so it has to join its neighbours now.
  const settling = [held, ...moved.filter(isPlaced).map(firstOf)];
  return asMove(state, settling.reduce(settle, replaced(state, groups, moved)));
}

function snapped(state: State, group: Group, reach: number): State {
  const { cut } = state;
  const isNear = (a: Point, b: Point): boolean => distance(a, b) <= reach;
  const others = shownGroups(state).filter((other) => other !== group);
  const fitting = (pieces: number[], offset: Point): Group[] =>
    others
      .filter((other) => isNear(other.offset, offset) && !pieces.includes(firstOf(other)))
      .filter(touches(cut, pieces))
      .sort((a, b) => distance(a.offset, offset) - distance(b.offset, offset));

  const { offset: dropped, layer } = group;
  const fitted = fitting(group.pieces, dropped)[0]?.offset ?? dropped;
  const offset = isNear(dropped, IN_PLACE) || isNear(fitted, IN_PLACE) ? IN_PLACE : fitted;
  const joined = [group];
  const pieces = (): number[] => joined.flatMap((one) => one.pieces).sort((a, b) => a - b);
  for (let more; (more = fitting(pieces(), offset)).length > 0;) joined.push(...more);

  const isWhole = joined.length === state.groups.length;
  const moved = {
    pieces: pieces(),
    offset: isWhole ? IN_PLACE : onTable(cut, pieces(), offset),
    layer,
  };
  const after = replaced(state, joined, [moved]);
  return showingEdges(after, after.edgesOnly);
}

/** Once the edge is whole, there is nothing left to do among its pieces. */
export function showingEdges(state: State, isWanted: boolean): State {
  const edge = piecesOf(state.cut).filter((piece) => isEdgePiece(state.cut, piece));
  const { pieces } = groupOf(state, 0);
  return { ...state, edgesOnly: isWanted && !edge.every((piece) => pieces.includes(piece)) };
}

/** A step is some groups, which change places with those that now hold their pieces. */
export function undoOrRedo(state: State, way: 'undo' | 'redo'): State {
  return retrace(state, way, (step: Group[]): [State, Group[]] => {
    const pieces = new Set(step.flatMap((group) => group.pieces));
    const changed = state.groups.filter((group) => pieces.has(firstOf(group)));
    return [{ ...replaced(state, changed, step), hint: undefined }, changed];
  });
}

export function gather(state: State, room: Room): State {
  const { cut } = state;
  const loose = state.groups.filter((group) => !isPlaced(group));
  const singles = new Map(
    loose.filter(({ pieces }) => pieces.length === 1).map((group) => [firstOf(group), group]),
  );
  const shown = new Set(shownGroups(state).map(firstOf));
  const order = shuffledPieces(cut)
    .filter((piece) => singles.has(piece))
    .sort((a, b) => Number(shown.has(b)) - Number(shown.has(a)));
  const taken = loose.filter(({ pieces }) => pieces.length > 1).map((group) => areaOf(cut, group));
  const laid = laidOut(cut, order, room, taken);
  const stays = (group: Group): boolean =>
    distance(singles.get(firstOf(group))?.offset ?? IN_PLACE, group.offset) === 0;
  return laid.every(stays) ? state : asMove(state, replaced(state, [...singles.values()], laid));
}

/** A piece that would join those in the frame, or else the first that is loose. */
export function pieceToHint(state: State): number | undefined {
  const placed = state.groups.filter(isPlaced).flatMap(({ pieces }) => pieces);
  const loose = looseGroups(state).sort((a, b) => firstOf(a) - firstOf(b));
  const group = loose.find(touches(state.cut, placed)) ?? loose[0];
  return group && firstOf(group);
}
