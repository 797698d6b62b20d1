import { between, distance, minus, plus, type Point } from '../base/geometry';
import { joint, type Landmarks, palmCentre, palmSize, THUMB_TIP } from './landmarks';

/** In palm sizes. The thumb moves by less as a pinch tightens or begins to open. */
const SLACK = 0.05;

const thumbFromPalm = (hand: Landmarks): Point => minus(joint(hand, THUMB_TIP), palmCentre(hand));

/**
 * Where a held pinch acts. That moves with the palm, which is steadier than the fingers, and
 * follows the thumb only when the hand turns or comes closer.
 */
export class Grip {
  private thumb: Point;
  private readonly aimFromThumb: Point;

  constructor(hand: Landmarks, aimFromPalm: Point) {
    this.thumb = thumbFromPalm(hand);
    this.aimFromThumb = minus(aimFromPalm, this.thumb);
  }

  aim(palm: Point): Point {
    return plus(plus(palm, this.thumb), this.aimFromThumb);
  }

  follow(hand: Landmarks): void {
    const thumb = thumbFromPalm(hand);
    const [apart, slack] = [distance(thumb, this.thumb), SLACK * palmSize(hand)];
    if (apart > slack) this.thumb = between(thumb, this.thumb, slack / apart);
  }
}
