import * as v from 'valibot';
import { distance, type Point } from '../../../base/geometry';
import { BODY_WIDTH, HEAD_RADIUS } from './field';
import { type Path, SPACING } from './path';

// Where two centre lines meet says little: doubling back, they meet all the time. So each stretch
// of body near the head remembers on which side of it the head last was, and a crossing is the
// head showing up on the other side.

/** The head must be judged at least this often along its way. */
export const STRIDE = 8;

const NECK_LENGTH = 80;
/** The neck also takes in whatever a shaking hand has scribbled this close to the head. */
const NECK_RADIUS = 2 * HEAD_RADIUS;

/** This far from the centre line, the middle of the head is plainly on one side of the body. */
const ASIDE = BODY_WIDTH / 2 + 5;
/** This far from it, the head does not touch the body. */
const CLEAR = BODY_WIDTH / 2 + HEAD_RADIUS;
const WATCHED = CLEAR + STRIDE + SPACING / 2;
/** A head that has run this far along the body has crossed only once it is clear of it. */
const RUN_ALONG = 80;

/** The body's direction at a point is taken from this many points before it to as many after. */
const SPAN = 2;
/** Where those two are closer than this, the body folds back, and has no left or right. */
const FOLD = 0.6 * 2 * SPAN * SPACING;
/** In one stride, a stretch's place and offset change by no more than this, or it is another one. */
const DRIFT = { place: 3, offset: STRIDE + 4 };

/** Places along the body are the numbers of its points. */
export const ContactSchema = v.object({
  place: v.number(),
  /** How far the head is to the left (negative) or right of it. */
  offset: v.number(),
  /** The side that the head came from, as -1 or 1, and where it was last plainly there. */
  entry: v.optional(v.object({ side: v.number(), place: v.number() })),
  /** Where the head then went over the centre line. */
  over: v.optional(v.number()),
});
export type Contact = v.InferOutput<typeof ContactSchema>;

type Stretch = Pick<Contact, 'place' | 'offset'>;

export function judge(
  path: Path,
  head: Point,
  before: readonly Contact[],
): { contacts: Contact[]; crossing: Point | undefined } {
  const contacts: Contact[] = [];
  for (const stretch of stretchesNear(path, head)) {
    const contact = follow(stretch, before, path);
    if (contact.over !== undefined && hasComeOut(contact)) {
      return { contacts: [], crossing: path.points[contact.over - path.dropped] };
    }
    contacts.push(contact);
  }
  return { contacts, crossing: undefined };
}

function follow({ place, offset }: Stretch, before: readonly Contact[], path: Path): Contact {
  const drift = (contact: Contact): number => Math.abs(contact.place - place);
  const [known] = before
    .filter(
      (contact) =>
        drift(contact) <= DRIFT.place && Math.abs(contact.offset - offset) <= DRIFT.offset,
    )
    // A crossing that the tail has since left can no longer be seen, and does not count.
    .filter(({ over }) => over === undefined || over > path.dropped)
    .sort((a, b) => drift(a) - drift(b));
  const side = Math.sign(offset);
  const entry = known?.entry;
  if (entry && side !== entry.side) return { place, offset, entry, over: known.over ?? place };
  return { place, offset, entry: Math.abs(offset) >= ASIDE ? { side, place } : entry };
}

function hasComeOut({ place, offset, entry }: Contact): boolean {
  const ranAlong = entry && Math.abs(place - entry.place) * SPACING > RUN_ALONG;
  return Math.abs(offset) >= (ranAlong ? CLEAR : ASIDE);
}

/** The tip of the tail has no sides either, so the head may go round it. */
function stretchesNear({ points, dropped }: Path, head: Point): Stretch[] {
  const gaps = points.map((point) => distance(point, head));
  const pastNeck = Math.min(
    points.length - 1 - NECK_LENGTH / SPACING,
    gaps.findLastIndex((gap) => gap > NECK_RADIUS),
  );
  const stretches: Stretch[] = [];
  for (const [index, point] of points.slice(0, Math.max(0, pastNeck + 1)).entries()) {
    const gap = gaps[index] ?? Infinity;
    if (gap > WATCHED || gap > (gaps[index - 1] ?? 0) || gap >= (gaps[index + 1] ?? 0)) continue;
    const from = points[index - SPAN];
    const to = points[index + SPAN];
    if (!from || !to || distance(from, to) < FOLD) continue;
    const area = (to.x - from.x) * (head.y - point.y) - (to.y - from.y) * (head.x - point.x);
    stretches.push({ place: dropped + index, offset: area / distance(from, to) });
  }
  return stretches;
}
