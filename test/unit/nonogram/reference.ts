// A slow line solver that shares no code with the game's: it lists every way to fit a clue.

export const runsOf = (line: string) => (line.match(/#+/g) ?? []).map(({ length }) => length);

/** `#` is filled, `x` is empty, and `.` may be either. */
export function* waysToFit(clue: readonly number[], known: string): Generator<string> {
  const [run, ...rest] = clue;
  if (run === undefined) {
    if (!known.includes('#')) yield 'x'.repeat(known.length);
    return;
  }
  const needed = clue.reduce((sum, length) => sum + length + 1, -1);
  for (let gap = 0; gap + needed <= known.length && known[gap - 1] !== '#'; gap++) {
    if (known.slice(gap, gap + run).includes('x') || known[gap + run] === '#') continue;
    const head = `${'x'.repeat(gap)}${'#'.repeat(run)}x`.slice(0, known.length);
    for (const tail of waysToFit(rest, known.slice(head.length))) yield head + tail;
  }
}

export function whatHolds(clue: readonly number[], known: string): string | undefined {
  let common: string[] | undefined;
  for (const way of waysToFit(clue, known))
    common = common?.map((cell, at) => (cell === way[at] ? cell : '.')) ?? [...way];
  return common?.join('');
}

/** The grid as far as line logic leads, in reading order. */
export function byLineLogic(clues: readonly (readonly number[])[]): string {
  const size = clues.length / 2;
  const grid = Array(size * size).fill('.');
  const lookedAt: string[] = [];
  for (let before = ''; before !== grid.join('');) {
    before = grid.join('');
    clues.forEach((clue, line) => {
      const places = Array.from({ length: size }, (_, at) =>
        line < size ? line * size + at : at * size + line - size,
      );
      const known = places.map((place) => grid[place]).join('');
      if (lookedAt[line] === known) return;
      lookedAt[line] = whatHolds(clue, known)!;
      places.forEach((place, at) => (grid[place] = lookedAt[line][at]));
    });
  }
  return grid.join('');
}

/** What keeps some clues from being a deal, if anything. */
export function faultOf(clues: readonly (readonly number[])[]): string | undefined {
  const grid = byLineLogic(clues);
  const share = grid.replaceAll('x', '').length / grid.length;
  if (grid.includes('.')) return 'It needs a guess.';
  return share < 0.25 || share > 0.75 ? `${share} of it is filled.` : undefined;
}
