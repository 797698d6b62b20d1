import { distance, type Point } from '../../../base/geometry';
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
import { laidOut, onTable, shuffledPieces } from './table';

export const UNDO_DEPTH = 50;

function touches(cut: Cut, pieces: readonly number[]): (group: Group) => boolean {
  const beside = new Set(pieces.flatMap((piece) => neighboursOf(cut, piece)));
  return (group) => group.pieces.some((piece) => beside.has(piece));
}

function replaced(state: State, before: Group[], after: Group[]): State {
  return {
    ...state,
    groups: stacked([...state.groups.filter((group) => !before.includes(group)), ...after]),
    ...withStep(state, before, UNDO_DEPTH),
    hint: undefined,
  };
}

export function putDown(state: State, group: Group, wanted: Point, reach: number): State {
  const { cut } = state;
  const isNear = (a: Point, b: Point): boolean => distance(a, b) <= reach;
  const others = shownGroups(state).filter((other) => other !== group);
  const fitting = (pieces: number[], offset: Point): Group[] =>
    others
      .filter((other) => isNear(other.offset, offset) && !pieces.includes(firstOf(other)))
      .filter(touches(cut, pieces))
      .sort((a, b) => distance(a.offset, offset) - distance(b.offset, offset));

  const dropped = onTable(cut, group.pieces, wanted);
  const snapped = fitting(group.pieces, dropped)[0]?.offset ?? dropped;
  const offset = isNear(dropped, IN_PLACE) || isNear(snapped, IN_PLACE) ? IN_PLACE : snapped;
  const joined = [group];
  const pieces = (): number[] => joined.flatMap((one) => one.pieces).sort((a, b) => a - b);
  for (let more; (more = fitting(pieces(), offset)).length > 0;) joined.push(...more);

  const isWhole = joined.length === state.groups.length;
  const layer = 1 + Math.max(...state.groups.map((one) => one.layer));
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
    const groups = stacked([...state.groups.filter((group) => !changed.includes(group)), ...step]);
    return [{ ...state, groups, hint: undefined }, changed];
  });
}

export function gather(state: State, aspect: number): State {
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
  const laid = laidOut(cut, order, aspect, taken);
  const stays = (group: Group): boolean =>
    distance(singles.get(firstOf(group))?.offset ?? IN_PLACE, group.offset) === 0;
  return laid.every(stays) ? state : replaced(state, [...singles.values()], laid);
}

/** A piece that would join those in the frame, or else the first that is loose. */
export function pieceToHint(state: State): number | undefined {
  const placed = state.groups.filter(isPlaced).flatMap(({ pieces }) => pieces);
  const loose = looseGroups(state).sort((a, b) => firstOf(a) - firstOf(b));
  const group = loose.find(touches(state.cut, placed)) ?? loose[0];
  return group && firstOf(group);
}
