import type { Area } from '../../../base/area';
import { DIRECTIONS } from '../../../base/geometry';
import { neighbour, placesOf } from '../../../base/grid';
import { pause } from '../../../base/pacing';
import type { Clue } from '../rules/lineLogic';
import { cluesOf, runsToALine } from '../rules/lines';
import { type Solution, solve } from '../rules/solver';
import { type Draft, draftsOf, isWithinBounds, likenessOf } from './drafts';
import type { Shape } from './finding';

/** A deal of this many passes, or runs to a line, takes thought enough, and may be less alike for each. */
const THOUGHT = { passes: 8, runs: 2.5, worth: 0.05 };
/** A draft that is this much worse than the best is not worth having, though it needs no change. */
const MOST_LOSS = 0.08;
const MOST_SOLVED = 10;
/** In mending: the cells that are tried for each change, and how often while much is still open. */
const TRIED = { cells: 8, fewOpen: 0.3, whileMuchIsOpen: 2 };
/** What Arcade asks of an image that it picks. */
const READS_WELL = { likeness: 0.66, passes: 3, runs: 1.15 };

export interface FairGrid {
  readonly cells: readonly boolean[];
  readonly clues: readonly Clue[];
  /** The square of the image's pixels that it shows. */
  readonly area: Area;
  readonly likeness: number;
  readonly passes: number;
}

type Solved = Draft & { readonly clues: Clue[]; readonly solution: Solution };

/** The grid that is most like a shape, of those that are solved one line at a time. */
export async function fairGridOf(shape: Shape, size: number): Promise<FairGrid | undefined> {
  const worthOf = (draft: Draft): number => likenessOf(draft) - draft.crop.cost;
  const withThought = (draft: Solved): number =>
    worthOf(draft) +
    THOUGHT.worth * Math.min(1, draft.solution.passes / THOUGHT.passes) +
    THOUGHT.worth * Math.min(1, (runsToALine(draft.clues) - 1) / (THOUGHT.runs - 1));
  for await (const drafts of draftsOf(shape, size)) {
    const ranked = drafts.map((draft) => ({ draft, worth: worthOf(draft) }));
    ranked.sort((a, b) => b.worth - a.worth);
    await pause();
    let best = ranked
      .filter(({ worth }) => worth >= (ranked[0]?.worth ?? 0) - MOST_LOSS)
      .filter(({ worth }, at) => worth !== ranked[at - 1]?.worth)
      .slice(0, MOST_SOLVED)
      .map(({ draft }) => solved(draft))
      .filter(({ solution }) => solution.isFair)
      .map((draft) => ({ draft, worth: withThought(draft) }))
      .sort((a, b) => b.worth - a.worth)[0]?.draft;
    for (const { draft } of ranked) best ??= await mended(solved(draft));
    await pause();
    if (!best) continue;
    const { cells, clues, crop, solution } = best;
    return { cells, clues, area: crop.area, likeness: likenessOf(best), passes: solution.passes };
  }
  return undefined;
}

/** It can be told for what it is, and does not fill itself in. */
export function readsWell({ clues, likeness, passes }: FairGrid): boolean {
  const runs = runsToALine(clues);
  return likeness >= READS_WELL.likeness && passes >= READS_WELL.passes && runs >= READS_WELL.runs;
}

function solved({ crop, cells }: Draft): Solved {
  const clues = cluesOf(Math.sqrt(cells.length), (place) => cells[place]);
  return { crop, cells, clues, solution: solve(clues) };
}

function openPlaces({ solution: { cells } }: Solved): number[] {
  return placesOf(Math.sqrt(cells.length)).filter((place) => cells[place] === undefined);
}

/**
 * Changes one open cell at a time: of those that the shape leaves most in doubt, the one that settles
 * most. Longer runs settle more, so a wide-open grid only gains cells. No cell is changed twice.
 */
async function mended(draft: Solved): Promise<Solved | undefined> {
  const changed = new Set<number>();
  let now = draft;
  while (!now.solution.isFair) {
    const { crop, cells } = now;
    const open = openPlaces(now);
    const isNearlyFair = open.length < TRIED.fewOpen * cells.length;
    // Away from the shape, a new cell would be a speck.
    const isBeside = (place: number): boolean =>
      DIRECTIONS.some((way) => cells[neighbour(Math.sqrt(cells.length), place, way) ?? place]);
    const doubts = crop.cover.map((cover, place) =>
      cells[place] ? Number(isNearlyFair) - cover : cover - Number(!isBeside(place)),
    );
    const tries: { place: number; left: number; draft: Solved }[] = [];
    for (const place of open.sort((a, b) => (doubts[b] ?? 0) - (doubts[a] ?? 0))) {
      if (tries.length === (isNearlyFair ? TRIED.cells : TRIED.whileMuchIsOpen)) break;
      const other = cells.with(place, !cells[place]);
      if (changed.has(place) || !isWithinBounds(other)) continue;
      await pause();
      const next = solved({ crop, cells: other });
      tries.push({ place, left: openPlaces(next).length, draft: next });
    }
    const [best] = tries.sort((a, b) => a.left - b.left);
    if (!best) return undefined;
    changed.add(best.place);
    now = best.draft;
  }
  return now;
}
