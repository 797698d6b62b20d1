// Play without a pointer: choose a loose piece, lift it, carry it over the frame and try it there.
import { type Direction, distance, minus, plus, type Point, STEP } from '../../../base/geometry';
import { cellOf, cellSize, homeOf, neighbourOf } from './cut';
import { putDown } from './moves';
import { firstOf, groupOf, IN_PLACE, isPlaced, looseGroups, spotOf, type State } from './state';

/** A piece straight ahead is preferred to a nearer one off to the side. */
const SIDEWAYS_COST = 3;

interface Choice {
  readonly piece: number;
  readonly spot: Point;
}

export function choicesOf(state: State): Choice[] {
  const rowOf = ({ spot }: Choice): number => Math.round(spot.y / cellSize(state.cut).height);
  return looseGroups(state)
    .map((group) => ({
      piece: firstOf(group),
      spot: plus(homeOf(state.cut, firstOf(group)), group.offset),
    }))
    .sort((a, b) => rowOf(a) - rowOf(b) || a.spot.x - b.spot.x || a.piece - b.piece);
}

function nearest(choices: readonly Choice[], cost: (spot: Point) => number): number | undefined {
  return choices.toSorted((a, b) => cost(a.spot) - cost(b.spot))[0]?.piece;
}

/** Left and right go through all the pieces, so that one under another is reached too. */
function nextChoice(state: State, direction: Direction): number | undefined {
  const choices = choicesOf(state);
  const index = choices.findIndex(({ piece }) => piece === state.cursor);
  const from = choices[index]?.spot;
  if (!from) return state.hint ?? choices[0]?.piece;
  const { x, y } = STEP[direction];
  if (x !== 0) return choices.at((index + x) % choices.length)?.piece;
  const ahead = choices.filter(
    ({ spot }) => (spot.y - from.y) * y > cellSize(state.cut).height / 2,
  );
  const cost = (spot: Point): number =>
    Math.abs(spot.y - from.y) + SIDEWAYS_COST * Math.abs(spot.x - from.x);
  return nearest(ahead, cost) ?? state.cursor;
}

export function step(state: State, direction: Direction): State {
  if (!state.carrying) return { ...state, cursor: nextChoice(state, direction) };
  return { ...state, place: neighbourOf(state.cut, state.place, direction) ?? state.place };
}

/** Lifts the chosen piece, or tries it in its place. One that does not fit goes back. */
export function pick(state: State): State {
  const { cursor, carrying, place } = state;
  if (!choicesOf(state).some(({ piece }) => piece === cursor) || cursor === undefined)
    return { ...state, cursor: nextChoice({ ...state, cursor: undefined }, 'right') };
  if (!carrying) return { ...state, carrying: true, place: openPlace(state) };
  if (place !== cursor) return { ...state, carrying: false };
  const group = groupOf(state, cursor);
  const shift = minus(IN_PLACE, group.offset);
  const after = putDown(state, [group], { held: cursor, shift, reach: 0 });
  const from = spotOf(state, cursor);
  const next = nearest(choicesOf(after), (spot) => distance(spot, from));
  return { ...after, carrying: false, cursor: next };
}

function openPlace({ cut, groups, place }: State): number {
  const open = groups
    .flatMap((group) => (isPlaced(group) ? [] : group.pieces))
    .sort((a, b) => a - b)
    .map((piece) => ({ piece, spot: cellOf(cut, piece) }));
  return nearest(open, (spot) => distance(spot, cellOf(cut, place))) ?? place;
}

export function carriedOffset({ cut, cursor = 0, place }: State): Point {
  return minus(homeOf(cut, place), homeOf(cut, cursor));
}
