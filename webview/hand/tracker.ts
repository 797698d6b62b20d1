import type { Reach } from '../../src/common/settings';
import type { Point } from '../base/geometry';
import type { Pixels } from './flow/pyramid';
import { thumbnailOf } from './flow/thumbnail';
import { Follower } from './follower';
import { Meter } from './meter';
import { type CreateWorker, Detector, type DetectorListener } from './model/detector';
import type { Backend } from './model/backends';
import type { Sight } from './reading';

/** Measured over the last second or so; 0 where nothing has been measured yet. */
export interface TrackerFigures {
  readonly model: Backend['model'] | undefined;
  readonly processor: Backend['processor'] | undefined;
  /** Camera frames through which the hand is followed. */
  readonly framesPerSecond: number;
  /** Those of them that the model sees too, and the time it takes for one. */
  readonly modelFramesPerSecond: number;
  readonly modelMs: number;
  /** From a frame's capture to its reading. */
  readonly latencyMs: number;
}

export class Tracker {
  private follower: Follower | undefined;
  private readonly detector: Detector;
  private readonly frames = new Meter();
  private readonly detections = new Meter();
  private readonly modelMs = new Meter();
  private readonly latencyMs = new Meter();

  constructor(listener: Omit<DetectorListener, 'onDetection'>, createWorker?: CreateWorker) {
    this.detector = new Detector(
      {
        ...listener,
        onDetection: ({ hand, elapsedMs }) => {
          this.detections.add(performance.now());
          this.modelMs.add(elapsedMs);
          this.follower?.answer(hand);
        },
      },
      createWorker,
    );
  }

  use(backends: readonly Backend[], confidence: number): void {
    this.detector.use(backends, confidence);
  }

  track(frame: Pixels, capturedAt: number, reach: Reach): Sight {
    const pixels = thumbnailOf(frame);
    const { width, height } = pixels;
    if (this.follower?.size.width !== width || this.follower.size.height !== height) {
      this.follower = new Follower({ width, height });
    }
    const sight = this.follower.see(pixels, capturedAt, reach);
    const look = this.detector.isFree ? this.follower.ask() : undefined;
    if (look) void this.detector.detect(frame, look);
    this.frames.add(capturedAt);
    this.latencyMs.add(performance.now() - capturedAt);
    return sight;
  }

  forgetHands(): void {
    this.follower = undefined;
  }

  pointerAt(now: number): Point | undefined {
    return this.follower?.pointerAt(now);
  }

  figures(): TrackerFigures {
    return {
      model: this.detector.backend?.model,
      processor: this.detector.backend?.processor,
      framesPerSecond: this.frames.rate,
      modelFramesPerSecond: this.detections.rate,
      modelMs: this.modelMs.mean,
      latencyMs: this.latencyMs.mean,
    };
  }

  stop(): void {
    this.detector.stop();
  }
}
