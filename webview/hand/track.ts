import { minus, type Point } from '../base/geometry';
import { looksAlike, type Sighting, STIR } from './flow/likeness';
import { anchor, carry, type Frame, type Pose } from './flow/pose';
import { Gestures } from './gestures';
import { Grip } from './grip';
import { type Landmarks, palmCentre, travel } from './landmarks';
import { Predictor } from './predictor';
import { Smoother } from './smoothing';
import type { Trust } from './trust';

/** The model may miss a blurred hand this often and for this long. */
const MISSES_ALLOWED = 2;
const GRACE_MS = 300;
/** And for this long one whose pixels have not changed. */
const GRACE_WHILE_ALIKE_MS = 2000;
/** In palm sizes. A read that moves the fingertip further was badly framed, and is repeated. */
const SURPRISE = 0.2;

/**
 * One hand, followed through every camera frame by its pixels. The model sees only some frames and
 * answers late; its answers keep the pixels from drifting.
 */
export class Track {
  pose: Pose;
  readonly gestures = new Gestures();
  private readonly predictor: Predictor;
  /** How often the model has failed to find it since it last did. */
  misses = 0;
  private readonly smoothTip = new Smoother();
  private readonly smoothPalm = new Smoother();
  private grip: Grip | undefined;
  private pinchAim: Point | undefined;
  private surprised = true;
  private looksAsFound = true;
  /** Where the hand was when it last looked as the model had found it. */
  private lastAlike: { readonly pose: Pose; readonly at: number } | undefined;
  /** The hand as it was when it last stirred. */
  private settled: Landmarks;

  constructor(
    public found: Sighting,
    public stirredAt: number,
    readonly trust: Trust,
  ) {
    this.pose = anchor(undefined, found.frame, found.landmarks);
    const [{ width, height }] = found.frame.pyramid;
    this.predictor = new Predictor(Math.min(width, height));
    this.settled = found.landmarks;
    this.gestures.update(found.landmarks, this.pose.tip, found.frame.capturedAt);
  }

  /** The pixels alone cannot be trusted with it. */
  get isInDoubt(): boolean {
    return this.surprised || this.misses > 0 || this.gestures.isUndecided || !this.looksAsFound;
  }

  /** Where it points. A fingertip dips as it pinches, perhaps out of the reach, but this stays. */
  get aim(): Point {
    return this.grip?.aim(this.pose.palm) ?? this.gestures.pinchedFrom ?? this.pose.tip;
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
    this.surprised = travel(pose.landmarks, landmarks) > SURPRISE;
    // The model has rested since, and a pinch acts where the finger was just before it closed.
    if (lastAlike && lastAlike.at < frame.capturedAt) {
      this.gestures.update(lastAlike.pose.landmarks, lastAlike.pose.tip, lastAlike.at);
    }
    this.lastAlike = undefined;
    this.pose = anchor(pose, frame, landmarks);
    this.found = found;
    this.misses = 0;
    this.gestures.update(landmarks, this.pose.tip, frame.capturedAt);
    this.grip?.follow(landmarks);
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
    this.grip =
      pinchedFrom && (this.grip ?? new Grip(this.found.landmarks, minus(pinchedFrom, palm)));
    this.pinchAim = this.grip?.aim(palm);
    return { tip, palm, aim: this.pinchAim ?? tip };
  }

  /** What is drawn: where a pinch acts, or else the fingertip as it is expected to be by now. */
  pointerAt(now: number): Point | undefined {
    return this.pinchAim ?? this.predictor.at(now);
  }

  private compare(frame: Frame): void {
    const move = minus(palmCentre(this.pose.landmarks), palmCentre(this.found.landmarks));
    this.looksAsFound = looksAlike(this.found, frame, move);
    if (this.looksAsFound) this.lastAlike = { pose: this.pose, at: frame.capturedAt };
  }
}
