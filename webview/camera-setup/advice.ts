import { t } from '@vscode/l10n';
import { KNUCKLES, WRIST } from '../hand/landmarks';
import { distance, type Point, type Size } from '../shell/geometry';

const DARKEST = 0.18;
/** The palm against the picture's shorter side. A usual webcam sees 0.08 from about 1.4 m. */
const SMALLEST_PALM = 0.08;
const LARGEST_PALM = 0.5;
const EDGE = 0.02;
const FEWEST_FRAMES = 12;
/** Advice changes only once it has held this long, so that it can be read, or read out. */
const SETTLING_MS = 500;

export type Advice = 'dark' | 'noHand' | 'near' | 'edge' | 'far' | 'slow' | 'good';

export interface Conditions {
  readonly frame: Size;
  /** From 0 for black to 1 for white. */
  readonly brightness: number;
  /** 0 until it has been measured. */
  readonly framesPerSecond: number;
  /** In fractions of the picture. Undefined with no hand in view. */
  readonly landmarks: readonly Point[] | undefined;
}

/** The one thing to put right first. */
export function adviceFor({ frame, brightness, framesPerSecond, landmarks }: Conditions): Advice {
  if (brightness < DARKEST) return 'dark';
  if (!landmarks) return 'noHand';
  const palm = palmShare(landmarks, frame);
  if (palm > LARGEST_PALM) return 'near';
  if (landmarks.some(({ x, y }) => Math.min(x, y, 1 - x, 1 - y) < EDGE)) return 'edge';
  if (palm < SMALLEST_PALM) return 'far';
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

/** The mean luma of RGBA pixels. */
export function brightnessOf(pixels: Uint8ClampedArray): number {
  const weights = [0.299, 0.587, 0.114, 0];
  const sum = pixels.reduce((total, value, index) => total + value * (weights[index % 4] ?? 0), 0);
  return sum / 255 / (pixels.length / 4);
}

export class SteadyAdvice {
  private shown: Advice | undefined;
  private lastTrueAt = 0;

  /** The advice to show, given the one that applies at this moment. */
  update(advice: Advice, now: number): Advice {
    if (!this.shown || advice === this.shown || now - this.lastTrueAt >= SETTLING_MS) {
      this.shown = advice;
      this.lastTrueAt = now;
    }
    return this.shown;
  }
}

export function adviceText(advice: Advice): string {
  return {
    dark: t('Too dark. Turn on a light in front of you, and check that the lens is not covered.'),
    noHand: t('No hand in view. Hold one up, with the palm toward the camera.'),
    near: t('Your hand is too close. Move it back a little.'),
    edge: t('Your hand is at the edge. Move it toward the middle, or tilt the camera.'),
    far: t('Your hand is too far away. Bring it closer to the camera.'),
    slow: t('Few frames are arriving. Add light, close busy programs, or try another source.'),
    good: t('Looking good. Try a pinch and a fist.'),
  }[advice];
}
