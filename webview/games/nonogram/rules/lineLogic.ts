// The logic of one row or column. A set of its cells is a number, whose lowest bit is the first cell.

/** The lengths of a line's filled runs, in order. */
export type Clue = readonly number[];

export interface Known {
  readonly filled: number;
  readonly empty: number;
}

export interface Deduction extends Known {
  /** For each run, the cells at which it can begin. */
  readonly starts: readonly number[];
}

export function firstCells(count: number): number {
  return (1 << count) - 1;
}

export function cellsIn(set: number): number[] {
  const cells: number[] = [];
  for (let cell = 0; set >> cell; cell++) if ((set >> cell) & 1) cells.push(cell);
  return cells;
}

export function clueOf(filled: number): Clue {
  const runs: number[] = [];
  for (let rest = filled, run = 0; rest || run; rest >>= 1) {
    if (rest & 1) run += 1;
    else if (run > 0) {
      runs.push(run);
      run = 0;
    }
  }
  return runs;
}

/**
 * All that holds in every way to fit the clue to what is known. Undefined if there is no way.
 * Each run is taken with the empty cell after it, so the line has one more at its end.
 */
export function deduce(clue: Clue, size: number, known: Known): Deduction | undefined {
  const mayBeFilled = firstCells(size) & ~known.empty;
  const mayBeEmpty = firstCells(size + 1) & ~known.filled;
  const onward = (from: number): number => spread(from, (set) => (set & mayBeEmpty) << 1);
  const backward = (from: number): number => spread(from, (set) => (set >> 1) & mayBeEmpty);

  // Where the rest of the line can begin, once all the runs before each run are placed.
  const reached = [onward(1)];
  const starts = clue.map((length, run) => {
    let fitting = (reached[run] ?? 0) & (mayBeEmpty >> length);
    for (let cell = 0; cell < length; cell++) fitting &= mayBeFilled >> cell;
    reached.push(onward(fitting << (length + 1)));
    return fitting;
  });

  let finishing = backward(1 << (size + 1));
  let canFill = 0;
  let canEmpty = 0;
  for (let run = clue.length; run >= 0; run--) {
    const length = clue[run];
    if (length !== undefined) {
      const possible = (starts[run] = (starts[run] ?? 0) & (finishing >> (length + 1)));
      for (let cell = 0; cell < length; cell++) canFill |= possible << cell;
      canEmpty |= possible << length;
      finishing = backward(possible);
    }
    canEmpty |= (reached[run] ?? 0) & mayBeEmpty & (finishing >> 1);
  }
  if ((finishing & 1) === 0) return undefined;
  return { filled: firstCells(size) & ~canEmpty, empty: firstCells(size) & ~canFill, starts };
}

function spread(from: number, step: (set: number) => number): number {
  let set = from;
  for (let before = 0; set !== before; set |= step(set)) before = set;
  return set;
}
