import { cellsIn, type Clue, deduce, type Deduction, firstCells } from './lineLogic';
import { cellsWhere, linesOf, placeOn } from './lines';
import { solve } from './solver';
import {
  BLANK,
  CROSSED,
  FILLED,
  type Hint,
  isMet,
  knownIn,
  type Mark,
  markAt,
  sizeOf,
  type State,
} from './state';
import { withMove } from './strokes';

/** What can be done in a line: to give a set of its cells a mark. */
interface Advice {
  readonly hint: Hint;
  readonly cells: number;
  readonly mark: Mark;
}

/** The first hint names a line and says why. The second does the first thing that follows from it. */
export function hinted(state: State): State {
  const all = adviceOn(state);
  const named = state.hint?.settled === undefined ? state.hint?.line : undefined;
  const followed = all.find(({ hint }) => hint.line === named);
  const advice = followed ?? all[0];
  if (!advice) return state;
  const { hint, cells, mark } = advice;
  if (!followed) return { ...state, hint, hinted: true };
  const places = cellsIn(cells).map((cell) => placeOn(sizeOf(state), hint.line, cell));
  const [settled = 0] = places;
  const from = markAt(state, settled);
  // Crosses are only notes, and one at a time would be a chore.
  const step = { places: mark === CROSSED && from === BLANK ? places : [settled], from, to: mark };
  return { ...withMove(state, step), hint: { ...hint, settled } };
}

/** The most useful first. Nothing that follows from a mistake is worth saying. */
function adviceOn(state: State): Advice[] {
  const lines = linesOf(sizeOf(state));
  const { cells: answer } = solve(state.picture.clues);
  const mistakes = lines.flatMap((line) => mistakeIn(state, line, answer) ?? []);
  const worth = ({ cells, mark }: Advice): number =>
    cellsIn(cells).length + (mark === FILLED ? lines.length : 0);
  if (mistakes.length > 0) return mistakes;
  return lines.flatMap((line) => stepIn(state, line) ?? []).sort((a, b) => worth(b) - worth(a));
}

function mistakeIn(state: State, line: number, answer: readonly unknown[]): Advice | undefined {
  const { filled, empty } = knownIn(state, line);
  const wanted = cellsWhere(sizeOf(state), line, (place) => answer[place]);
  const hint = { line, why: 'mistake' } as const;
  if (filled & ~wanted) return { hint, cells: filled & ~wanted, mark: CROSSED };
  return empty & wanted ? { hint, cells: empty & wanted, mark: FILLED } : undefined;
}

function stepIn(state: State, line: number): Advice | undefined {
  const [clue = [], known] = [state.picture.clues[line], knownIn(state, line)];
  const found = deduce(clue, sizeOf(state), known);
  if (!found) return undefined;
  const [toFill, toCross] = [found.filled & ~known.filled, found.empty & ~known.empty];
  if (toFill) return filling(line, clue, found, toFill);
  const why = isMet(state, line) ? 'met' : 'unreachable';
  return toCross ? { hint: { line, why }, cells: toCross, mark: CROSSED } : undefined;
}

/** By the longest run that accounts for any of the cells on its own. */
function filling(line: number, clue: Clue, { starts }: Deduction, toFill: number): Advice {
  const byOneRun = clue.flatMap((run, at): Advice | [] => {
    const places = cellsIn(starts[at] ?? 0);
    const cells = places.reduce((sure, start) => sure & (firstCells(run) << start), toFill);
    const why = places.length === 1 ? 'onePlace' : 'overlap';
    return cells ? { hint: { line, why, run }, cells, mark: FILLED } : [];
  });
  const [longest] = byOneRun.sort((a, b) => (b.hint.run ?? 0) - (a.hint.run ?? 0));
  return longest ?? { hint: { line, why: 'everyWay' }, cells: toFill, mark: FILLED };
}
