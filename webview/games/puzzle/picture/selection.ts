/** What decides how good a picture is for a campaign. */
export interface Merits {
  /** The share of its tiles that look like no earlier one. */
  readonly variety: number;
  /** The share of it that is not flat. */
  readonly detail: number;
  /** Its shorter side in its own pixels. A drawing is as large as it is shown. */
  readonly breadth: number;
}

const LARGE_BREADTH = 280;
const DETAILED_SHARE = 0.35;
/** No tiles alike counts for more than size and detail together. */
const VARIETY_BONUS = 2;
const FULL_MARKS = VARIETY_BONUS + 2;

function marks({ variety, detail, breadth }: Merits): number {
  return (
    (variety === 1 ? VARIETY_BONUS : variety) +
    Math.min(1, detail / DETAILED_SHARE) +
    Math.min(1, breadth / LARGE_BREADTH)
  );
}

/**
 * The best `count` of the candidates, the earlier of two that are as good. It opens no more of
 * them once it has enough with full marks, and passes over those that fail and those seen before.
 */
export async function selectBest<Candidate, Opened extends { readonly merits: Merits }>(
  count: number,
  candidates: readonly Candidate[],
  open: (candidate: Candidate) => Promise<Opened>,
  isCopy: (a: Opened, b: Opened) => boolean,
): Promise<Opened[]> {
  let best: Opened[] = [];
  for (const candidate of candidates) {
    const opened = await open(candidate).catch(() => undefined);
    if (!opened || best.some((other) => isCopy(other, opened))) continue;
    best = [...best, opened].sort((a, b) => marks(b.merits) - marks(a.merits)).slice(0, count);
    if (best.filter(({ merits }) => marks(merits) === FULL_MARKS).length === count) break;
  }
  return best;
}
