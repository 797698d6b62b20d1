import type { HandReading } from '../hand/session';
import type { Point } from '../shell/geometry';
import type { Signal } from './signals';

/** Turns the readings of a hand into signals. */
export class HandSignals {
  /** Where a pinch that is being held acts. */
  private held: Point | undefined;

  /** `toBoard` maps a point of the camera picture to the board's units. */
  read(hand: HandReading, toBoard: (point: Point) => Point): Signal[] {
    const input = 'hand';
    const at = toBoard(hand.aim);
    const signals: Signal[] = [];
    // Opening a pinch moves the fingertip, so it lets go where it was last held.
    if (this.held && !hand.pinch) signals.push({ input, type: 'drop', at: this.held });
    if (!this.held && hand.pinch) signals.push({ input, type: 'grab', at });
    this.held = hand.pinch ? at : undefined;
    signals.push(
      { input, type: 'point', at },
      { input, type: 'palm', at: toBoard(hand.palm), fist: hand.fist },
    );
    return signals;
  }
}
