import type { Point, Size } from '../shell/geometry';
import { anchor, carry, type Picture, type Pose } from './flow/pose';
import { buildPyramid, type Pixels } from './flow/pyramid';
import { Gestures } from './gestures';
import { palmSize, type Landmarks } from './landmarks';
import { Predictor } from './predictor';
import type { HandReading } from './reading';
import { Smoother } from './smoothing';
import { minus, plus } from './vectors';
import type { Focus } from './worker/messages';

/** The model may miss a blurred hand for this long, and a slow one always once. */
const GRACE_MS = 150;
/** For this long a hand is looked for only near where it was, so that no other takes over. */
const LOYALTY_MS = 600;
/** In palm sizes, and what a second without the hand adds. */
const FOCUS_RADIUS = 2.2;
const FOCUS_GROWTH = 5;
/** Of the pictures that come while the model works, no more than these are kept. */
const MOST_PICTURES = 12;

/** All that starts afresh with each hand. */
class Track {
  readonly gestures = new Gestures();
  readonly predictor = new Predictor();
  readonly tip = new Smoother();
  readonly palm = new Smoother();
  aimFromPalm: Point | undefined;
  missed = false;

  constructor(public pose: Pose) {}
}

/**
 * Follows one hand through every camera frame by its pixels, which takes a millisecond or two.
 * The model sees only some frames and answers late; its answers keep the pixels from drifting.
 */
export class Follower {
  private size: Size = { width: 0, height: 0 };
  private latest: Picture | undefined;
  private track: Track | undefined;
  private lastFound: { readonly pose: Pose; readonly at: number } | undefined;
  /** The picture that the model is working on, the pose in it, and the pictures since. */
  private asked: { picture: Picture; pose: Pose | undefined; since: Picture[] } | undefined;

  /** Takes the next camera frame, not mirrored. */
  see(pixels: Pixels, capturedAt: number): HandReading | undefined {
    const { width, height } = pixels;
    if (width !== this.size.width || height !== this.size.height) {
      this.size = { width, height };
      this.track = this.lastFound = this.asked = undefined;
    }
    const { track, asked } = this;
    const picture = (this.latest = { pyramid: buildPyramid(pixels), capturedAt });
    if (asked) asked.since = [...asked.since, picture].slice(-MOST_PICTURES);
    if (!track) return undefined;
    track.pose = carry(track.pose, picture);
    return this.read(track, capturedAt);
  }

  /** Notes that the model is given the frame last seen, and says where in it to look. */
  ask(): Focus | undefined {
    const { latest: picture, lastFound, track } = this;
    if (!picture) return undefined;
    this.asked = { picture, pose: track?.pose, since: [] };
    if (!lastFound) return undefined;
    const lostMs = picture.capturedAt - lastFound.at;
    if (!track && lostMs > LOYALTY_MS) return undefined;
    const { palm, landmarks } = track?.pose ?? lastFound.pose;
    const radius = FOCUS_RADIUS + (FOCUS_GROWTH * Math.min(lostMs, LOYALTY_MS)) / 1000;
    return { centre: palm, radius: radius * palmSize(landmarks) };
  }

  /** Takes the model's answer, and carries it through the frames that came in the meantime. */
  answer(landmarks: Landmarks | undefined): void {
    const { asked } = this;
    this.asked = undefined;
    if (!asked) return;
    const at = asked.picture.capturedAt;
    if (!landmarks) {
      this.miss(at);
      return;
    }
    const pose = anchor(asked.pose, asked.picture, landmarks);
    this.lastFound = { pose, at };
    const track = (this.track ??= new Track(pose));
    track.missed = false;
    track.gestures.update(landmarks, pose.tip, at);
    track.pose = asked.since.reduce(carry, pose);
  }

  pointerAt(now: number): Point | undefined {
    const pointer = this.track?.predictor.at(now);
    return pointer && this.mirror(pointer);
  }

  private miss(at: number): void {
    const { track, lastFound } = this;
    if (!track || !lastFound) return;
    if (track.missed && at - lastFound.at > GRACE_MS) this.track = undefined;
    track.missed = true;
  }

  private read(track: Track, capturedAt: number): HandReading {
    const { pose, gestures } = track;
    const tip = track.tip.smooth(pose.tip, capturedAt);
    const palm = track.palm.smooth(pose.palm, capturedAt);
    track.predictor.update(tip, pose.velocity.tip, capturedAt);
    const { pinchedFrom } = gestures;
    track.aimFromPalm = pinchedFrom && (track.aimFromPalm ?? minus(pinchedFrom, palm));
    return {
      capturedAt,
      landmarks: pose.landmarks.map((landmark) => this.mirror(landmark)),
      tip: this.mirror(tip),
      palm: this.mirror(palm),
      fist: gestures.fist,
      pinch: pinchedFrom !== undefined,
      aim: this.mirror(track.aimFromPalm ? plus(palm, track.aimFromPalm) : tip),
    };
  }

  private mirror({ x, y }: Point): Point {
    return { x: 1 - x / this.size.width, y: y / this.size.height };
  }
}
