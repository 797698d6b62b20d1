import type { NormalizedLandmark } from '@mediapipe/tasks-vision';
import { between, type Point, type Size } from '../../shell/geometry';
import { FrameCanvas } from '../frameCanvas';
import { palmCentre, type Landmarks } from '../landmarks';
import { minus, plus, ZERO } from '../vectors';
import type { DetectRequest } from './messages';

/** A larger picture costs time, and the model shrinks the hand to 224 pixels anyway. */
const LONGEST_SIDE = 640;
/** How much of the way to the middle the hand is moved with each frame. */
const CENTRING = 0.05;

/**
 * Prepares what the model sees. It looks for the hand where it last found it, so each frame is
 * shifted to put the hand there again, however fast it moves. All else is blanked out, so that a
 * second hand cannot take its place.
 */
export class Viewfinder extends FrameCanvas {
  private lastSeenAt: Point | undefined;
  private shift = ZERO;

  constructor() {
    super(LONGEST_SIDE);
  }

  show({ frame, size, focus }: DetectRequest): void {
    const { canvas, context } = this;
    const scale = this.fit(size);
    const middle = { x: size.width / 2, y: size.height / 2 };
    this.shift =
      focus && this.lastSeenAt
        ? minus(between(this.lastSeenAt, middle, CENTRING), focus.centre)
        : ZERO;

    context.save();
    context.fillStyle = 'grey';
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.scale(scale, scale);
    context.translate(this.shift.x, this.shift.y);
    if (focus) {
      const { centre, radius } = focus;
      context.beginPath();
      context.rect(centre.x - radius, centre.y - radius, 2 * radius, 2 * radius);
      context.clip();
    }
    context.drawImage(frame, 0, 0, size.width, size.height);
    context.restore();
  }

  /** Takes the landmarks found in the last picture shown back to the frame that it came from. */
  locate(found: readonly NormalizedLandmark[] | undefined, size: Size): Landmarks | undefined {
    const hand = found?.map(({ x, y, z }) => ({
      ...minus({ x: x * size.width, y: y * size.height }, this.shift),
      z: z * size.width,
    }));
    this.lastSeenAt = hand && plus(palmCentre(hand), this.shift);
    return hand;
  }
}
