import type { HandReading } from '../hand/session';
import type { Point } from '../base/geometry';
import type { Action } from './actions';

/** More than pass while a slow model looks at one. */
const FRAMES_KEPT = 60;

export class HandActions {
  private held: { readonly at: Point; readonly time: number }[] = [];

  /** `toBoard` maps a point of the camera picture to the board's units. */
  read(hand: HandReading | undefined, toBoard: (point: Point) => Point): Action[] {
    const input = 'hand';
    const { held } = this;
    const now = hand?.pinch ? [{ at: toBoard(hand.aim), time: hand.capturedAt }] : [];
    this.held = now.length > 0 ? [...held, ...now].slice(-FRAMES_KEPT) : [];
    const actions: Action[] = [];
    // Opening a pinch moves the fingertip and misleads the pixels, so it lets go where it was
    // before that. A lost one lets go where it was last.
    const last = held.findLast(({ time }) => time <= (hand?.heldUntil ?? Infinity)) ?? held[0];
    if (last && !hand?.pinch) actions.push({ input, type: 'drop', at: last.at });
    if (!hand) return actions;
    if (hand.pinch && !last) actions.push({ input, type: 'grab', at: toBoard(hand.aim) });
    actions.push(
      { input, type: 'point', at: toBoard(hand.aim) },
      { input, type: 'palm', at: toBoard(hand.palm), fist: hand.fist, away: hand.away },
    );
    return actions;
  }
}
