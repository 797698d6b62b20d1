export interface Merits {
  /** How many of its tiles look like no earlier one, and how many it has. */
  readonly kinds: number;
  readonly tiles: number;
  /** The share of it that is not flat. */
  readonly detail: number;
  readonly flat: number;
  readonly breadth: number;
}

/** A flatter picture is a screenshot, a diagram or a logo, and a drawn scene makes a better game. */
export const MOST_FLAT = 0.5;
const LARGE_BREADTH = 280;
const DETAILED_SHARE = 0.35;
/** Size and detail are worth one mark each. */
const NO_TILES_ALIKE = 2;
const FULL_MARKS = NO_TILES_ALIKE + 2;
/** A photograph seen lately yields to a new, plainer one, but not to an icon. */
const REPLAY_COST = 0.75;

/** With enough playable pictures, no more than this many are opened in the hope of better. */
const PATIENCE = 9;

function marksFor({ kinds, tiles, detail, breadth }: Merits): number {
  return (
    (kinds === tiles ? NO_TILES_ALIKE : kinds / tiles) +
    Math.min(1, detail / DETAILED_SHARE) +
    Math.min(1, breadth / LARGE_BREADTH)
  );
}

/**
 * The best `count` of the candidates, the earlier of two that are as good. It passes over those
 * that fail to open, make no good puzzle or repeat another, and opens no more than it needs to.
 */
export async function selectBest<
  Candidate extends { readonly playedLately: boolean },
  Opened extends { readonly merits: Merits },
>(
  count: number,
  candidates: readonly Candidate[],
  open: (candidate: Candidate) => Promise<Opened | undefined>,
  isCopy: (a: Opened, b: Opened) => boolean,
): Promise<Opened[]> {
  let best: { opened: Opened; marks: number }[] = [];
  for (const [tried, candidate] of candidates.entries()) {
    const content = tried >= PATIENCE || best.every(({ marks }) => marks === FULL_MARKS);
    if (best.length === count && content) break;
    const opened = await open(candidate).catch(() => undefined);
    if (!opened || opened.merits.kinds === 1 || opened.merits.flat > MOST_FLAT) continue;
    if (best.some((other) => isCopy(other.opened, opened))) continue;
    const marks = marksFor(opened.merits) - (candidate.playedLately ? REPLAY_COST : 0);
    best = [...best, { opened, marks }].sort((a, b) => b.marks - a.marks).slice(0, count);
  }
  return best.map(({ opened }) => opened);
}
