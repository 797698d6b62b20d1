import { clamp, type Direction, distance, type Point, STEP } from '../../../base/geometry';
import { cellOf, neighbour, placeAt } from '../../../base/grid';
import { retrace, withStep } from '../../../base/history';
import { linesThrough } from './lines';
import { BLANK, type Mark, markAt, sizeOf, type State, type Step } from './state';

/** In cells. A click that slips less far, or a pinch that trembles, stays a click. */
const SLIP = 0.6;
/** A quick typist's arrow goes down before Space has come up, and is not meant to drag. */
const ROLLOVER_MS = 200;

function marked(state: State, places: readonly number[], mark: Mark): State {
  const marks = state.marks.replace(/./g, (own, place: number) =>
    places.includes(place) ? mark : own,
  );
  const { hint } = state;
  const isStillNew = (line: number): boolean =>
    !places.some((place) => linesThrough(sizeOf(state), place).includes(line));
  const isKept = hint && hint.settled === undefined && isStillNew(hint.line);
  return { ...state, marks, hint: isKept ? hint : undefined };
}

export function withMove(state: State, step: Step): State {
  const history = withStep(state, step);
  const cursor = step.places[0] ?? state.cursor;
  return { ...marked(state, step.places, step.to), ...history, cursor, moves: state.moves + 1 };
}

/** A cell that has the mark already is cleared. */
export function toggled(state: State, place: number, mark: Mark): State {
  const from = markAt(state, place);
  return withMove(state, { places: [place], from, to: from === mark ? BLANK : mark });
}

/** Where a pointer leads the stroke that it has begun: to a place in line with its first. */
export function dragEnd(state: State, pointer: Point): number | undefined {
  if (!state.stroke || !('from' in state.stroke)) return undefined;
  const [size, { from }] = [sizeOf(state), state.stroke];
  const to = distance(from, pointer) >= SLIP ? pointer : from;
  const axis = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y) ? 'x' : 'y';
  return placeAt(size, { ...from, [axis]: clamp(to[axis], 0, size - 1) });
}

/** From a stroke's first cell to the cursor. */
export function strokePlaces(state: State): number[] {
  const { stroke, cursor, clockMs } = state;
  const [size, first] = [sizeOf(state), state.done.at(-1)?.places[0]];
  if (!stroke || first === undefined) return [];
  const [start, end] = [cellOf(size, first), cellOf(size, cursor)];
  const isEarly = 'sinceMs' in stroke && clockMs - stroke.sinceMs < ROLLOVER_MS;
  if (isEarly && distance(start, end) === 1) return [first];
  const stride = Math.sign(end.x - start.x) + size * Math.sign(end.y - start.y);
  return Array.from({ length: distance(start, end) + 1 }, (_, at) => first + at * stride);
}

/** It changes only the cells that are as its first one was, so it tramples on no other work. */
export function endStroke(state: State): State {
  const [places, step] = [strokePlaces(state), state.done.at(-1)];
  if (!state.stroke || !step) return state;
  const more = places.filter((place) => markAt(state, place) === step.from);
  return {
    ...marked(state, more, step.to),
    done: state.done.with(-1, { ...step, places: [...step.places, ...more] }),
    stroke: undefined,
  };
}

/** A turn off its line ends a stroke. */
export function stepped(state: State, direction: Direction): State {
  const { stroke } = state;
  const size = sizeOf(state);
  const [start, here] = [state.done.at(-1)?.places[0] ?? 0, state.cursor].map((place) =>
    cellOf(size, place),
  );
  const across = STEP[direction].x === 0 ? 'x' : 'y';
  const goesOn = stroke && 'sinceMs' in stroke && start?.[across] === here?.[across];
  const ready = goesOn ? state : endStroke(state);
  return { ...ready, cursor: neighbour(size, ready.cursor, direction) ?? ready.cursor };
}

export function retraced(state: State, way: 'undo' | 'redo'): State {
  return retrace<Step, State>(state, way, (step) => {
    const next = marked(state, step.places, way === 'undo' ? step.from : step.to);
    return [{ ...next, cursor: step.places[0] ?? state.cursor }, step];
  });
}
