import type { HandReading } from '../hand/session';
import type { Point } from '../base/geometry';
import type { Signal } from './signals';

/** Turns the readings of a hand into signals. */
export class HandSignals {
  /** Where a pinch that is being held acts. */
  private held: Point | undefined;

  /** `toBoard` maps a point of the camera picture to the board's units. */
  read(hand: HandReading | undefined, toBoard: (point: Point) => Point): Signal[] {
    const input = 'hand';
    const { held } = this;
    this.held = hand?.pinch ? toBoard(hand.aim) : undefined;
    // Opening a pinch moves the fingertip, so it lets go where it was last held. So does a lost one.
    const signals: Signal[] = held && !this.held ? [{ input, type: 'drop', at: held }] : [];
    if (!hand) return signals;
    if (this.held && !held) signals.push({ input, type: 'grab', at: this.held });
    signals.push(
      { input, type: 'point', at: toBoard(hand.aim) },
      { input, type: 'palm', at: toBoard(hand.palm), fist: hand.fist, away: hand.away },
    );
    return signals;
  }
}
