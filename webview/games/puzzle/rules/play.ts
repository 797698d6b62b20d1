import type { Direction, Point } from '../../../base/geometry';
import { neighbour, placeAt } from '../../../base/grid';
import { retrace, withStep } from '../../../base/history';
import { applyMove, reversed, slideFrom, swapOf, type Move } from './board';
import { draggedMoves, isClick } from './drag';
import { solve } from './solver/solve';
import type { State } from './state';

export type Play =
  | { readonly type: 'step'; readonly direction: Direction }
  | { readonly type: 'focus' | 'pick'; readonly place: number }
  | { readonly type: 'grab' | 'drop'; readonly at: Point }
  | { readonly type: 'undo' | 'redo' | 'hint' | 'peek' };

export function play(state: State, intent: Play): State {
  if (intent.type === 'peek') return { ...state, peeking: !state.peeking, grip: undefined };
  if (intent.type === 'focus') return { ...state, cursor: intent.place };
  if (intent.type === 'drop') return drop(state, intent.at);
  const seen = { ...state, peeking: false };
  // Nobody means to move a tile that the whole picture hides.
  if (state.peeking && (intent.type === 'pick' || intent.type === 'grab')) return seen;
  switch (intent.type) {
    case 'step': {
      const cursor = neighbour(state.board.size, state.cursor, intent.direction) ?? state.cursor;
      return { ...seen, cursor, cursorShown: true };
    }
    case 'pick':
      return pick({ ...seen, cursorShown: true }, intent.place);
    case 'grab':
      return grab(seen, intent.at);
    case 'undo':
      return retrace(seen, 'undo', (move: Move) => [moveTiles(seen, reversed(move)), move]);
    case 'redo':
      return retrace(seen, 'redo', (move: Move) => [moveTiles(seen, move), move]);
    case 'hint':
      return hint(seen);
  }
}

function moveTiles(state: State, move: Move): State {
  const board = applyMove(state.board, move);
  const [next, ...rest] = state.plan;
  const planned = next && applyMove(state.board, next).tiles;
  const followed = planned?.every((tile, place) => tile === board.tiles[place]);
  return {
    ...state,
    board,
    plan: followed ? rest : [],
    hintShown: false,
    selected: undefined,
    grip: undefined,
  };
}

function makeMove(state: State, move: Move): State {
  return { ...moveTiles(state, move), ...withStep(state, move) };
}

function pick(before: State, place: number): State {
  const { board, selected } = before;
  const state = { ...before, cursor: place };
  if (board.gap !== undefined) {
    const slide = slideFrom(board, place);
    return slide ? makeMove(state, slide) : state;
  }
  const swap = selected === undefined ? undefined : swapOf(board, selected, place);
  return swap
    ? makeMove(state, swap)
    : { ...state, selected: selected === place ? undefined : place };
}

function grab(state: State, at: Point): State {
  const place = placeAt(state.board.size, at);
  if (place === undefined) return state;
  return { ...state, grip: { place, at }, cursor: place, cursorShown: false };
}

function drop(state: State, at: Point): State {
  const { board, grip } = state;
  if (!grip) return state;
  const released = { ...state, grip: undefined };
  if (isClick(board, grip, at)) return pick(released, grip.place);
  return draggedMoves(board, grip, at).reduce(makeMove, released);
}

/** Hints keep to one solution: a new one for each move could lead round in a circle. */
function hint(state: State): State {
  const plan = state.plan.length > 0 ? [...state.plan] : solve(state.board);
  const cursor = plan[0]?.from ?? state.cursor;
  return { ...state, plan, cursor, hintShown: true, hinted: true, selected: undefined };
}
