import { distance, minus, plus, type Point } from '../base/geometry';
import { looksAlike, type Sighting, STIR } from './flow/likeness';
import { anchor, carry, type Frame, type Pose } from './flow/pose';
import { Gestures } from './gestures';
import {
  INDEX_TIP,
  joint,
  palmCentre,
  palmSize,
  THUMB_TIP,
  travel,
  type Landmarks,
} from './landmarks';
import { Predictor } from './predictor';
import { Smoother } from './smoothing';

/** The model may miss a blurred hand this often and for this long. */
const MISSES_ALLOWED = 2;
const GRACE_MS = 300;
/** And for this long one whose pixels have not changed. */
const GRACE_WHILE_ALIKE_MS = 2000;
const SURPRISE = 0.2;

/**
 * One hand, followed through every camera frame by its pixels. The model sees only some frames and
 * answers late; its answers keep the pixels from drifting.
 */
export class Track {
  pose: Pose;
  readonly gestures = new Gestures();
  readonly predictor = new Predictor();
  /** How often the model has failed to find it since it last did. */
  misses = 0;
  private readonly smoothTip = new Smoother();
  private readonly smoothPalm = new Smoother();
  private aimFromPalm: Point | undefined;
  /** The model's last answer was not what the pixels had said. */
  private surprised = true;
  private looksAsFound = true;
  /** Where the fingertip was when the hand last looked as the model had found it. */
  private lastAlike: { readonly tip: Point; readonly at: number } | undefined;
  /** The hand as it was when it last stirred. */
  private settled: Landmarks;

  constructor(
    public found: Sighting,
    public stirredAt: number,
  ) {
    this.pose = anchor(undefined, found.frame, found.landmarks);
    this.settled = found.landmarks;
    this.gestures.update(found.landmarks, this.pose.tip, found.frame.capturedAt);
  }

  /** The pixels alone cannot be trusted with it. */
  get isInDoubt(): boolean {
    return this.surprised || this.misses > 0 || this.gestures.isUndecided || !this.looksAsFound;
  }

  /** Where it points. A fingertip dips as it pinches, perhaps out of the reach, but this stays. */
  get aim(): Point {
    const { pose, aimFromPalm } = this;
    return aimFromPalm ? plus(pose.palm, aimFromPalm) : (this.gestures.pinchedFrom ?? pose.tip);
  }

  carry(frame: Frame): void {
    this.pose = carry(this.pose, frame);
    this.compare(frame);
    if (travel(this.settled, this.pose.landmarks) < STIR) return;
    this.settled = this.pose.landmarks;
    this.stirredAt = frame.capturedAt;
  }

  /** Takes the model's answer about a frame in which the pixels had given `pose`, and catches up. */
  anchor(found: Sighting, pose: Pose, since: readonly Frame[]): void {
    const { landmarks, frame } = found;
    const { lastAlike } = this;
    this.surprised = [THUMB_TIP, INDEX_TIP].some(
      (tip) =>
        distance(joint(pose.landmarks, tip), joint(landmarks, tip)) >
        SURPRISE * palmSize(landmarks),
    );
    // The model has rested since, and a pinch acts where the finger was just before it closed.
    if (lastAlike && lastAlike.at < frame.capturedAt) {
      this.gestures.update(this.found.landmarks, lastAlike.tip, lastAlike.at);
    }
    this.lastAlike = undefined;
    this.pose = anchor(pose, frame, landmarks);
    this.found = found;
    this.misses = 0;
    this.gestures.update(landmarks, this.pose.tip, frame.capturedAt);
    this.pose = since.reduce(carry, this.pose);
  }

  /** The model did not find it in a frame. True once it has to be given up. */
  miss({ capturedAt }: Frame): boolean {
    this.misses += 1;
    const graceMs = this.looksAsFound ? GRACE_WHILE_ALIKE_MS : GRACE_MS;
    return this.misses > MISSES_ALLOWED && capturedAt - this.found.frame.capturedAt > graceMs;
  }

  /** Call once for each frame. The points are smoothed, and in the frame's pixels. */
  read(capturedAt: number): { tip: Point; palm: Point; aim: Point } {
    const { pose } = this;
    const tip = this.smoothTip.smooth(pose.tip, capturedAt);
    const palm = this.smoothPalm.smooth(pose.palm, capturedAt);
    this.predictor.update(tip, pose.velocity.tip, capturedAt);
    const { pinchedFrom } = this.gestures;
    this.aimFromPalm = pinchedFrom && (this.aimFromPalm ?? minus(pinchedFrom, palm));
    return { tip, palm, aim: this.aimFromPalm ? plus(palm, this.aimFromPalm) : tip };
  }

  private compare(frame: Frame): void {
    const move = minus(palmCentre(this.pose.landmarks), palmCentre(this.found.landmarks));
    this.looksAsFound = looksAlike(this.found, frame, move);
    if (this.looksAsFound) this.lastAlike = { tip: this.pose.tip, at: frame.capturedAt };
  }
}
