import type { Direction, Point } from '../../../base/geometry';
import { placeAt } from '../../../base/grid';
import { holding, repeating } from '../../../base/repeat';
import type { Rules } from '../../../engine/game';
import { hinted } from './hints';
import { sprintPoints } from './rating';
import { CROSSED, FILLED, isSolved, sizeOf, type State, StateSchema } from './state';
import { endStroke, retraced, stepped, toggled } from './strokes';

/** Points are in cells, from the grid's top left corner. */
export type Intent =
  | { readonly type: 'grab'; readonly at: Point; readonly otherPen?: boolean }
  | { readonly type: 'drag' | 'drop'; readonly to: number }
  /** A key goes down on the cursor's cell, or `from` another, and drags until it is lifted. */
  | { readonly type: 'fill' | 'cross' | 'lift'; readonly from?: number }
  | { readonly type: 'step' | 'stop'; readonly direction: Direction; readonly from?: number }
  /** A screen reader has its own ways to click a cell, and to go to one. */
  | { readonly type: 'click' | 'goTo'; readonly place: number }
  | { readonly type: 'switchPen' | 'undo' | 'redo' | 'hint' };

function otherPen({ pen }: State): State['pen'] {
  return pen === FILLED ? CROSSED : FILLED;
}

function play(state: State, intent: Intent): State {
  if (intent.type === 'drag') return { ...state, cursor: intent.to };
  if (intent.type === 'step') {
    const { direction, from: cursor = state.cursor } = intent;
    return { ...stepped({ ...state, cursor }, direction), repeat: holding(direction) };
  }
  if (intent.type === 'stop')
    return state.repeat?.direction === intent.direction ? { ...state, repeat: undefined } : state;
  const atRest = endStroke(intent.type === 'drop' ? { ...state, cursor: intent.to } : state);
  if (isSolved(atRest)) return atRest;
  switch (intent.type) {
    case 'grab': {
      const place = placeAt(sizeOf(state), intent.at);
      if (place === undefined) return atRest;
      const pen = intent.otherPen ? otherPen(state) : state.pen;
      return { ...toggled(atRest, place, pen), stroke: { from: intent.at } };
    }
    case 'fill':
    case 'cross': {
      const next = toggled(
        atRest,
        intent.from ?? atRest.cursor,
        intent.type === 'fill' ? FILLED : CROSSED,
      );
      return { ...next, stroke: { sinceMs: state.clockMs } };
    }
    case 'drop':
    case 'lift':
      return atRest;
    case 'click':
      return toggled(atRest, intent.place, state.pen);
    case 'goTo':
      return { ...atRest, cursor: intent.place };
    case 'switchPen':
      return { ...atRest, pen: otherPen(state) };
    case 'undo':
    case 'redo':
      return retraced(atRest, intent.type);
    case 'hint':
      return hinted(atRest);
  }
}

function score(state: State): number {
  if (!isSolved(state)) return 0;
  return state.isSprint ? sprintPoints(state) : Math.max(1, state.clockMs);
}

export const rules: Rules<State, Intent> = {
  schema: StateSchema,
  act: (state, intent) => (isSolved(state) ? state : play(state, intent)),
  advance: (state, passedMs) =>
    isSolved(state)
      ? state
      : repeating({ ...state, clockMs: state.clockMs + passedMs }, passedMs, stepped),
  release: (state) => ({ ...endStroke(state), repeat: undefined }),
  outcome: (state) => (isSolved(state) ? 'won' : undefined),
  score,
};
