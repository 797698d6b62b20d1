import { between, clamp, distance, type Point } from '../../shell/geometry';
import { INDEX, INDEX_TIP, joint, palmCentre, palmSize, type Landmarks } from '../landmarks';
import { plus, times, ZERO } from '../vectors';
import { measureMotion, type Parts } from './motion';
import type { Pyramid } from './pyramid';

export interface Picture {
  readonly pyramid: Pyramid;
  readonly capturedAt: number;
}

/** The hand in one picture, in its pixels. */
export interface Pose extends Parts<Point> {
  /** The model's last landmarks, carried along. The palm and the tip are steadier than these. */
  readonly landmarks: Landmarks;
  /** In pixels a millisecond, as the pictures show it. The model's corrections are no motion. */
  readonly velocity: Parts<Point>;
}

const STILL: Parts<Point> = { palm: ZERO, tip: ZERO };
/** Frames that arrive in a bunch were not taken in one. */
const SHORTEST_INTERVAL_MS = 14;

/** The model trembles, so a small surprise counts for little. One of `SURE` palm sizes, in full. */
const LEAST_TRUST = 0.12;
const SURE = 0.15;

/** Carries a pose from one picture to the next by its pixels alone. */
export function carry(pose: Pose, from: Picture, to: Picture): Pose {
  const elapsedMs = Math.max(SHORTEST_INTERVAL_MS, to.capturedAt - from.capturedAt);
  const expected = times(pose.velocity.palm, elapsedMs);
  const move = measureMotion(from.pyramid, to.pyramid, pose.landmarks, expected) ?? STILL;
  return {
    palm: plus(pose.palm, move.palm),
    tip: plus(pose.tip, move.tip),
    landmarks: pose.landmarks.map((landmark, index) => {
      const alongIndexFinger = Math.max(0, INDEX.indexOf(index)) / (INDEX.length - 1);
      return { ...landmark, ...plus(landmark, between(move.palm, move.tip, alongIndexFinger)) };
    }),
    velocity: { palm: times(move.palm, 1 / elapsedMs), tip: times(move.tip, 1 / elapsedMs) },
  };
}

/** Brings a pose into line with the landmarks that the model found in the same picture. */
export function anchor(pose: Pose | undefined, landmarks: Landmarks): Pose {
  const palm = palmCentre(landmarks);
  const tip = joint(landmarks, INDEX_TIP);
  if (!pose) return { palm, tip, landmarks, velocity: STILL };
  const blend = (carried: Point, found: Point): Point => {
    const surprise = distance(carried, found) / palmSize(landmarks) / SURE;
    return between(carried, found, clamp(surprise, LEAST_TRUST, 1));
  };
  return { ...pose, palm: blend(pose.palm, palm), tip: blend(pose.tip, tip), landmarks };
}
