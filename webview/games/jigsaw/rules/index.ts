import { type Direction, distance, minus, type Point } from '../../../base/geometry';
import { holding, repeating } from '../../../base/repeat';
import type { Rules } from '../../../engine/game';
import { type Cut, unitOf } from './cut';
import { pick, step } from './keys';
import { gather, pieceToHint, putDown, showingEdges, undoOrRedo } from './moves';
import { heldGroups, withBand, withGrip } from './selection';
import { isSolved, stacked, type State, StateSchema } from './state';
import { laidOut, type Room, shuffledPieces } from './table';

/** Points are on the table, so that a log does not depend on the panel or its zoom. */
export type Intent =
  /** With no piece it begins a band. One that `adds` keeps what is selected. */
  | { readonly type: 'grab'; readonly piece?: number; readonly at: Point; readonly adds?: boolean }
  | { readonly type: 'drop'; readonly at: Point; readonly reach: number }
  | { readonly type: 'step' | 'stop'; readonly direction: Direction }
  | ({ readonly type: 'gather' } & Room)
  | { readonly type: 'pick' | 'letGo' | 'undo' | 'redo' | 'hint' | 'edges' };

/** As a share of a cell. From further off, a piece could snap to a place that it is not over. */
const LONGEST_REACH = 0.45;

/** The room decides only where the pieces lie at first. */
export function deal(image: Pick<State, 'picture' | 'name'>, cut: Cut, room: Room): State {
  return {
    ...image,
    cut,
    groups: stacked(laidOut(cut, shuffledPieces(cut), room)),
    done: [],
    undone: [],
    selected: [],
    moves: 0,
    clockMs: 0,
    hinted: false,
    edgesOnly: false,
    carrying: false,
    place: 0,
  };
}

function release(state: State): State {
  return { ...state, grip: undefined, band: undefined, repeat: undefined };
}

/** The keys know no selection. */
function forKeys(state: State): State {
  return { ...release(state), selected: [] };
}

function atRest(state: State): State {
  return { ...forKeys(state), carrying: false };
}

function drop(state: State, at: Point, wantedReach: number): State {
  const { grip, cut } = state;
  if (!grip || distance(grip.at, at) === 0) return release(withBand(state, at));
  const reach = Math.min(wantedReach, LONGEST_REACH * unitOf(cut));
  const drag = { held: grip.piece, shift: minus(at, grip.at), reach };
  return putDown(release(state), heldGroups(state), drag);
}

function play(state: State, intent: Intent): State {
  switch (intent.type) {
    case 'grab':
      return withGrip({ ...release(state), carrying: false, cursor: undefined }, intent);
    case 'drop':
      return drop(state, intent.at, intent.reach);
    case 'step':
      return { ...step(forKeys(state), intent.direction), repeat: holding(intent.direction) };
    case 'stop':
      return state.repeat?.direction === intent.direction ? release(state) : state;
    case 'pick':
      return pick(forKeys(state));
    case 'letGo':
      return { ...release(state), carrying: false };
    case 'undo':
    case 'redo':
      return state.carrying || state.grip ? atRest(state) : undoOrRedo(atRest(state), intent.type);
    case 'gather':
      return gather(atRest(state), intent);
    case 'edges':
      return showingEdges(
        { ...atRest(state), hint: undefined, cursor: undefined },
        !state.edgesOnly,
      );
    case 'hint': {
      // A player who is on the keys is told of the piece that they have chosen.
      const hint = state.carrying ? state.cursor : pieceToHint(state);
      const cursor = state.cursor === undefined ? undefined : hint;
      return { ...forKeys(state), hint, cursor, hinted: true };
    }
  }
}

function advance(state: State, passedMs: number): State {
  if (isSolved(state)) return state;
  return repeating({ ...state, clockMs: state.clockMs + passedMs }, passedMs, step);
}

export const rules: Rules<State, Intent> = {
  schema: StateSchema,
  act: (state, intent) => (isSolved(state) ? state : play(state, intent)),
  advance,
  release,
  outcome: (state) => (isSolved(state) ? 'won' : undefined),
  score: (state) => (isSolved(state) ? Math.max(1, state.clockMs) : 0),
};
