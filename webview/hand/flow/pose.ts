import { between, clamp, distance, plus, type Point } from '../../base/geometry';
import { INDEX, INDEX_TIP, joint, palmCentre, palmSize, type Landmarks } from '../landmarks';
import { magnitude, times, ZERO } from '../vectors';
import { measureMotion, type Parts } from './motion';
import type { Pyramid } from './pyramid';

export interface Frame {
  readonly pyramid: Pyramid;
  readonly capturedAt: number;
  readonly gain: number;
}

export interface Pose extends Parts<Point> {
  readonly frame: Frame;
  /** The model's last landmarks, carried along. The palm and the tip are steadier than these. */
  readonly landmarks: Landmarks;
  /** In pixels a millisecond, as the frames show it. The model's corrections are no motion. */
  readonly velocity: Parts<Point>;
}

const STILL: Parts<Point> = { palm: ZERO, tip: ZERO };
/** Frames that arrive in a bunch were not taken in one, so they tell nothing of speed. */
const SHORTEST_INTERVAL_MS = 14;
/** In pixels. A sensor's noise alone can seem to move a hand by less. */
const SMALLEST_MOVE = 0.45;

/** In palm sizes. The model trembles and wanders by `DOUBTFUL`, and is right beyond `SURE`. */
const DOUBTFUL = 0.025;
/** At rest the pixels cannot drift, and the least correction would show. */
const DOUBTFUL_AT_REST = 0.04;
const SURE = 0.15;

export function carry(pose: Pose, frame: Frame): Pose {
  const from = pose.frame;
  const elapsedMs = frame.capturedAt - from.capturedAt;
  const expected = times(pose.velocity.palm, elapsedMs);
  const move = measureMotion(from.pyramid, frame.pyramid, pose.landmarks, expected);
  if (!move) return { ...pose, frame, velocity: STILL };
  // Keeping the old frame lets a slow move add up, while noise does not.
  if (Math.max(magnitude(move.palm), magnitude(move.tip)) < SMALLEST_MOVE) {
    return { ...pose, velocity: STILL };
  }
  return {
    frame,
    palm: plus(pose.palm, move.palm),
    tip: plus(pose.tip, move.tip),
    landmarks: pose.landmarks.map((landmark, index) => {
      const alongIndexFinger = Math.max(0, INDEX.indexOf(index)) / (INDEX.length - 1);
      return { ...landmark, ...plus(landmark, between(move.palm, move.tip, alongIndexFinger)) };
    }),
    velocity:
      elapsedMs < SHORTEST_INTERVAL_MS
        ? pose.velocity
        : { palm: times(move.palm, 1 / elapsedMs), tip: times(move.tip, 1 / elapsedMs) },
  };
}

export function anchor(pose: Pose | undefined, frame: Frame, landmarks: Landmarks): Pose {
  const found = { palm: palmCentre(landmarks), tip: joint(landmarks, INDEX_TIP) };
  if (!pose) return { ...found, frame, landmarks, velocity: STILL };
  const doubtful = pose.velocity === STILL ? DOUBTFUL_AT_REST : DOUBTFUL;
  const trust = (part: keyof typeof found): number => {
    const surprise = distance(pose[part], found[part]) / palmSize(landmarks);
    return clamp((surprise - doubtful) / (SURE - doubtful), 0, 1);
  };
  if (trust('palm') === 0 && trust('tip') === 0) return { ...pose, landmarks };
  const palm = between(pose.palm, found.palm, trust('palm'));
  const tip = between(pose.tip, found.tip, trust('tip'));
  return { ...pose, palm, tip, frame, landmarks };
}
