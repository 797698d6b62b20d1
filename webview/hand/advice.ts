import { t } from '@vscode/l10n';
import { distance, type Point, type Size } from '../base/geometry';
import { isBlack } from './flow/light';
import { KNUCKLES, WRIST } from './landmarks';
import type { Sight } from './reading';

const DARKEST = 0.18;
/** The palm against the picture's shorter side. A usual webcam sees 0.08 from about 1.4 m. */
const SMALLEST_PALM = 0.08;
const LARGEST_PALM = 0.5;
const EDGE = 0.02;
const FEWEST_FRAMES = 12;
/** Advice changes only once it has held this long, so that it can be read, or read out. */
const SETTLING_MS = 500;
/** A hand that does not play is looked at only now and then. */
const FORGETTING_MS = 3000;

export type Advice =
  | 'black'
  | 'dark'
  | 'noHand'
  | 'outOfReach'
  | 'resting'
  | 'near'
  | 'edge'
  | 'far'
  | 'slow'
  | 'good';

/** The one thing to put right first. The rate is 0 until it has been measured. */
export function adviceFor({ frame, light, hand, resting }: Sight, framesPerSecond: number): Advice {
  if (isBlack(light)) return 'black';
  if (light.brightness < DARKEST) return 'dark';
  if (!hand) {
    if (resting.length === 0) return 'noHand';
    return resting.some(({ inReach }) => inReach) ? 'resting' : 'outOfReach';
  }
  const palm = palmShare(hand.landmarks, frame);
  if (palm > LARGEST_PALM) return 'near';
  if (hand.away) return 'outOfReach';
  if (hand.landmarks.some(({ x, y }) => Math.min(x, y, 1 - x, 1 - y) < EDGE)) return 'edge';
  if (palm < SMALLEST_PALM) return 'far';
  if (!hand.isConfirmed) return 'noHand';
  return framesPerSecond > 0 && framesPerSecond < FEWEST_FRAMES ? 'slow' : 'good';
}

/** Takes the palm's longest line, which shrinks least as the hand tilts toward the camera. */
function palmShare(landmarks: readonly Point[], { width, height }: Size): number {
  const corners = landmarks
    .filter((_, index) => index === WRIST || KNUCKLES.includes(index))
    .map(({ x, y }) => ({ x: x * width, y: y * height }));
  const lines = corners.flatMap((from) => corners.map((to) => distance(from, to)));
  return Math.max(...lines) / Math.min(width, height);
}

export class SteadyAdvice {
  private shown: Advice | undefined;
  private lastTrueAt = 0;

  update(advice: Advice, now: number): Advice {
    const wasGlimpse = this.shown === 'outOfReach' || this.shown === 'resting';
    const holdMs = wasGlimpse && advice === 'noHand' ? FORGETTING_MS : SETTLING_MS;
    if (!this.shown || advice === this.shown || now - this.lastTrueAt >= holdMs) {
      this.shown = advice;
      this.lastTrueAt = now;
    }
    return this.shown;
  }
}

export function adviceText(advice: Advice): string {
  return {
    black: t('The picture is black. Open the camera’s shutter, or use another camera.'),
    dark: t('Too dark. Turn on a light in front of you.'),
    outOfReach: t('Your hand is out of reach. Hold it up in the middle of the picture.'),
    resting: t('Your hand is resting. Move it to play.'),
    noHand: t(
      'No hand in view. Hold up a bare hand, with no glove and the palm toward the camera.',
    ),
    near: t('Your hand is too close. Move it back a little.'),
    edge: t('Your hand is at the edge. Move it toward the middle, or tilt the camera.'),
    far: t('Your hand is too far away. Bring it closer to the camera.'),
    slow: t('Few frames are arriving. Add light, close busy programs, or try another source.'),
    good: t('Looking good. Try a pinch and a fist.'),
  }[advice];
}
