import type { Reach } from '../../src/common/settings';
import { clamp, distance, type Point } from '../base/geometry';

/** The hand is still on its way up from the mouse. */
const LEAD_IN_MS = 1000;
const MEASURING_MS = 6000;
/** A longer wait for a reading was spent out of view, and does not count. */
const LONGEST_GAP_MS = 250;
/** Samples are taken by distance, so that a resting finger does not outweigh a moving one. */
const SAMPLE_SPACING = 0.01;
/** This share of the samples is dropped on each side: glitches, and the one stretch too far. */
const OUTLIER_SHARE = 0.05;
const FEWEST_OUTLIERS = 2;
/** A finger that covered less than this both ways did not show its reach. */
const LEAST_MOVEMENT = 0.15;
/** A smaller reach would blow the hand's tremor up into steering. */
const SMALLEST_SIDE = 0.3;
/** The tracker loses a fingertip at the very edge. */
const MARGIN = 0.02;

export interface Calibration {
  readonly samples: readonly Point[];
  readonly seenMs: number;
  readonly lastSeenAt?: number;
}

type Range = readonly [low: number, high: number];

export const NEW_CALIBRATION: Calibration = { samples: [], seenMs: 0 };

export function withFingertip(calibration: Calibration, tip: Point, at: number): Calibration {
  const { samples, lastSeenAt = at } = calibration;
  const seenMs = calibration.seenMs + clamp(at - lastSeenAt, 0, LONGEST_GAP_MS);
  const last = samples.at(-1);
  const counts = seenMs >= LEAD_IN_MS && (!last || distance(last, tip) >= SAMPLE_SPACING);
  return { samples: counts ? [...samples, tip] : samples, seenMs, lastSeenAt: at };
}

/** From 0 to 1, at which the measurement is done. */
export function progressOf({ seenMs }: Calibration): number {
  return Math.min(1, seenMs / (LEAD_IN_MS + MEASURING_MS));
}

/** Undefined while the finger has hardly moved. */
export function reachOf({ samples }: Calibration): Reach | undefined {
  const across = trimmedRange(samples.map(({ x }) => x));
  const down = trimmedRange(samples.map(({ y }) => y));
  if (!across || !down) return undefined;
  if ([across, down].every(([low, high]) => high - low < LEAST_MOVEMENT)) return undefined;
  const [left, right] = playableRange(across);
  const [top, bottom] = playableRange(down);
  return { left, top, right, bottom };
}

function trimmedRange(values: readonly number[]): Range | undefined {
  const outliers = Math.max(FEWEST_OUTLIERS, Math.floor(values.length * OUTLIER_SHARE));
  const kept = values.toSorted((a, b) => a - b).slice(outliers, -outliers);
  return kept.length > 0 ? [Math.min(...kept), Math.max(...kept)] : undefined;
}

function playableRange(range: Range): Range {
  const low = clamp(range[0], MARGIN, 1 - MARGIN);
  const high = clamp(range[1], MARGIN, 1 - MARGIN);
  const half = Math.max(high - low, SMALLEST_SIDE) / 2;
  const middle = clamp((low + high) / 2, MARGIN + half, 1 - MARGIN - half);
  return [middle - half, middle + half];
}
